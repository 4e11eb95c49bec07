import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { GAMES } from "@/games.ts";
import { openSite } from "../support/site.ts";

/** Every page that links lead to from the home page. */
async function crawl(visitor) {
  const pages = new Map([["/", null]]);
  for (const path of pages.keys()) {
    const { status, text, headers } = await visitor.get(path);
    assert.equal(status, 200, path);
    if (!headers.get("content-type").startsWith("text/html")) continue;
    pages.set(path, text);
    for (const [, link] of text.matchAll(/<a [^>]*href="(\/[^"#]*)/g)) {
      const next = link.replaceAll("&amp;", "&");
      if (!pages.has(next)) pages.set(next, null);
    }
  }
  return pages;
}

for (const [lang, dir] of [["ar", "rtl"], ["en", "ltr"], ["fa", "rtl"]]) {
  Deno.test(`every page is reached from home in ${lang}, whole and with its art`, async () => {
    await using site = await openSite();
    const pages = await crawl(site.visitor({ lang }));
    const games = [...GAMES.keys()].filter((id) => id !== "board").map((id) => `/play/${id}`);
    for (
      const path of [
        "/board",
        "/board/history",
        "/shop",
        "/tv",
        "/mine",
        "/settings",
        "/guide",
        "/credits",
        ...games,
      ]
    ) {
      assert.ok(pages.has(path), path);
    }
    for (const [path, text] of [...pages].filter(([, text]) => text)) {
      assert.ok(text.includes(`<html lang="${lang}" dir="${dir}"`), path);
      assert.doesNotMatch(
        text.replace(/<script.*<\/script>/s, ""),
        /undefined|\[object|\{\w+\}/,
        path,
      );
      for (const [file] of text.matchAll(/\/(art|css)\/[\w-]+\.\w+/g)) {
        assert.ok(existsSync(`.generated${file}`), file);
      }
    }
    const scripts = [...pages.get("/").matchAll(/<script[^>]*>/g)];
    assert.deepEqual(scripts.map(([tag]) => tag.match(/src="([^?"]*)/)?.[1]), ["/install.js"]);
  });
}

Deno.test("a language in the address, and every setting, is remembered", async () => {
  await using site = await openSite();
  const visitor = site.visitor();
  await visitor.get("/guide?lang=fa");
  assert.match((await visitor.get("/")).text, /<html lang="fa".*۲۰۰/s);
  await visitor.post("/settings", {
    theme: "sand",
    latinDigits: "true",
    seconds: "120",
    track: "no such",
  });
  assert.match((await visitor.get("/")).text, /data-theme="sand".*>200</s);
  assert.match((await visitor.get("/board")).text, /name="seconds" value="120" checked/);
});

Deno.test("a damaged cookie is a new guest with the defaults", async () => {
  await using site = await openSite();
  const reply = await site.visitor().get("/", {
    headers: { cookie: "lamma_guest=%; lamma_prefs=theme%3D%FF%26room%3D%00" },
  });
  assert.equal(reply.status, 200);
  assert.match(reply.headers.get("set-cookie"), /lamma_guest=[\w-]{24}/);
});

Deno.test("the health check reads the store", async () => {
  await using site = await openSite();
  assert.deepEqual(JSON.parse((await site.visitor().get("/healthz")).text), {
    ok: true,
    format: 1,
  });
});

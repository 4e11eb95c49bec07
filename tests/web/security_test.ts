import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { renderSVG } from "uqr";
import { openSite } from "../support/site.ts";

Deno.test("pages and error pages carry a policy that suits a home Wi-Fi", async () => {
  await using site = await openSite();
  for (
    const [path, status] of [["/", 200], ["/board", 200], ["/nowhere", 404], ["/board/link/x", 404]]
  ) {
    const reply = await site.visitor().get(path);
    const policy = reply.headers.get("content-security-policy");
    assert.equal(reply.status, status);
    assert.match(policy, /script-src 'self' 'nonce-\w+';/);
    assert.doesNotMatch(policy, /upgrade-insecure-requests/);
  }
});

Deno.test("the guest's cookie is HttpOnly, and Secure only over HTTPS", async () => {
  await using site = await openSite();
  const cookieAt = async (url) =>
    (await site.handle(new Request(url))).headers.getSetCookie().find((line) =>
      line.startsWith("lamma_guest=")
    );
  assert.match(
    await cookieAt("http://192.168.1.5/"),
    /^lamma_guest=[\w-]{24};.*HttpOnly; SameSite=Lax$/,
  );
  assert.match(await cookieAt("https://lamma.test/"), /HttpOnly; Secure/);
});

Deno.test("a post from another site is refused, by form and by cookie on the API", async () => {
  await using site = await openSite();
  const visitor = site.visitor();
  const { location } = await visitor.post("/play/board", { name: "Amal" }, {
    origin: "http://lamma.test",
  });
  for (
    const headers of [{ origin: "http://other.test" }, { origin: "null" }, {
      "sec-fetch-site": "cross-site",
    }]
  ) {
    assert.equal((await visitor.post("/settings", { theme: "sand" }, headers)).status, 403);
    assert.equal(
      (await visitor.get(`/api/rooms/${location.slice(3)}?as=me`, { headers })).status,
      403,
    );
  }
  assert.match((await visitor.get("/")).text, /data-theme="emerald"/);
});

Deno.test("an oversized body is refused", async () => {
  await using site = await openSite();
  const name = "x".repeat(40_000);
  assert.equal((await site.visitor().post("/board", { name })).status, 413);
  const { status, body } = await site.api("/rooms", { body: { game: "board", name } });
  assert.deepEqual([status, body.error], [413, "too_large"]);
});

Deno.test("no link sends a visitor, or a QR code, to another site", async () => {
  await using site = await openSite({ env: { LAMMA_PUBLIC_URL: "https://games.test" } });
  const visitor = site.visitor();
  for (const back of ["//other.test", "https://other.test", "/\\other.test", "/.//other.test"]) {
    const to = encodeURIComponent(back);
    assert.equal((await visitor.post(`/settings?back=${to}`)).location, "/");
    assert.equal(
      (await visitor.get(`/qr?to=${to}`)).text,
      renderSVG("https://games.test/", { border: 2 }),
    );
  }
});

Deno.test("a name stays text in the page and in its island's props", async () => {
  await using site = await openSite();
  const [{ code }] = await site.room("board", ["</script><b>$&"]);
  const { text } = await site.visitor().get(`/tv/${code}`);
  assert.ok(text.includes("&lt;/script>&lt;b>$&amp;"));
  assert.ok(!text.includes("</script><b>"));
});

Deno.test("static files are compressed and cached, and only built files are served", async () => {
  await using site = await openSite();
  const [sheet] = (await site.visitor().get("/")).text.match(/\/css\/site\.css[^"]*/);
  const response = await site.handle(
    new Request(`http://lamma.test${sheet}`, { headers: { "accept-encoding": "gzip" } }),
  );
  assert.match(response.headers.get("cache-control"), /immutable/);
  assert.match(String(gunzipSync(await response.bytes())), /--accent/);
  for (const path of ["/deno.json", "/%2e%2e/deno.json", "/content/categories.jsonl"]) {
    assert.equal((await site.visitor().get(path)).status, 404);
  }
  assert.equal((await site.visitor().post(sheet)).status, 405);
});

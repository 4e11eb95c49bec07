// What a device may download and keep, and how its worker chooses a page.
import assert from "node:assert/strict";
import { erasePlayer } from "@/lib/accounts/erase.ts";
import { exportOf } from "@/lib/accounts/export.ts";
import { importedBy } from "@/lib/app_cache/links.ts";
import { pageFrom, PATIENCE_MS } from "@/lib/app_cache/navigation.ts";
import { History } from "@/lib/bank/windows/history.ts";
import { DOWNLOAD_RATES } from "@/lib/offline/limits.ts";
import { promptsOf } from "@/lib/offline/packs.ts";
import { range } from "@/lib/platform/list.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { OFFLINE_PAGES } from "@/offline.ts";
import { member } from "../accounts/support.ts";
import { childDevice } from "../family/support.ts";
import { smallLibrary } from "../solo/support.ts";
import { FakeClock } from "../support/clock.ts";
import { openSite } from "../support/site.ts";
import { download, post, ticketsOf } from "./support.ts";

Deno.test("a download counts as seen, and holds nothing that is kept for scored play", async () => {
  const { categories, read } = smallLibrary(48);
  const isKept = ({ id }) => Number(id.split("-").at(-1)) >= 8;
  const marked = (category) =>
    read(category).map((line) => ({ ...line, scoredOnly: isKept(line) }));
  await using site = await openSite({ library: { categories, read: marked } });
  const amal = await member(site, "Amal");
  const prompts = [];
  let pack;
  while (!(pack = await download(amal, { stage: 1 })).error) prompts.push(...promptsOf(pack));
  assert.equal(pack.error, "no_unseen_questions");
  assert.equal(new Set(prompts.map(({ id }) => id)).size, 20);
  prompts.push(...promptsOf(await download(amal, { category: categories[0].id })));
  assert.deepEqual(prompts.filter(isKept), []);
  const history = await History.load(site.services.kv, amal.playerId);
  assert.ok(prompts.every(({ fact }) => history.shownAt(hash32(fact)) > 0));

  const exported = JSON.parse(
    (await Array.fromAsync(exportOf(site.services, amal.playerId))).join(""),
  );
  assert.equal(exported.downloads.length, 5);
  assert.doesNotMatch(JSON.stringify(exported.downloads), /yes en|Asks/);
  await erasePlayer(site.services, amal.playerId);
  assert.deepEqual(await ticketsOf(site.services, amal.playerId), []);
});

Deno.test("downloads are parsed and limited, and closed to other sites and to children", async () => {
  await using site = await openSite({ library: smallLibrary() });
  const visitor = site.visitor();
  const codeOf = async (wanted, who = visitor) => (await download(who, wanted)).error;
  for (const wanted of [null, { stage: 0 }, { stage: 1, category: "x" }]) {
    assert.equal(await codeOf(wanted), "bad_request");
  }
  assert.equal(await codeOf({ stage: 6 }), "stage_too_far");
  assert.equal(await codeOf({ stage: 1 }, await childDevice(site, "kids")), "for_grown_ups");
  const foreign = await post(visitor, "/api/downloads", { stage: 1 }, {
    origin: "http://other.test",
  });
  assert.equal(foreign.error, "bad_origin");
  for (const _ of range(DOWNLOAD_RATES.player.burst - 1)) {
    assert.equal(await codeOf({ category: "none" }), "no_category");
  }
  assert.equal(await codeOf({ stage: 1 }), "too_fast");
});

Deno.test("only a page that is the same for every player is given out to be kept", async () => {
  await using site = await openSite();
  const [amal, child] = [await member(site, "Amal"), await childDevice(site, "kids")];
  const copyOf = async (visitor, path) => {
    const { headers, text } = await visitor.get(path, { headers: { "lamma-copy": "1" } });
    return headers.has("lamma-copy") ? JSON.parse(text.replace(/nonce(-|=\\")\w+/g, "$1")) : null;
  };
  const urls = new Set();
  for (const path of OFFLINE_PAGES.keys()) {
    const copy = await copyOf(amal, path);
    assert.deepEqual(copy, await copyOf(site.visitor(), path), path);
    assert.equal(await copyOf(child, path), null, path);
    copy.urls.forEach((url) => urls.add(url));
  }
  for (const url of urls) assert.equal((await amal.get(url)).status, 200, url);
  for (const path of ["/", "/account", "/adventure", "/mind/paper", "/mind/dots?level=2"]) {
    assert.equal(await copyOf(amal, path), null, path);
  }
  const { headers, text } = await child.get("/kids");
  assert.equal(headers.get("lamma-edition"), "child");
  assert.equal(child.cookies.get("lamma_young"), "1");
  assert.doesNotMatch(text, /manifest|install\.js/);
});

Deno.test("a page comes from the network, then its copy, then the offline home", async () => {
  const never = new Promise(() => {});
  const turns = async () => {
    for (const _ of range(20)) await Promise.resolve();
  };
  async function choice({ network, kept, ping = never, late }) {
    const clock = new FakeClock();
    const sources = {
      network: network ??
        new Promise((resolve) => late && clock.after(5 * PATIENCE_MS, () => resolve(late))),
      kept: () => Promise.resolve(kept && new Response(kept)),
      offlineHome: () => Promise.resolve(new Response("home")),
      ping: () => ping,
    };
    const chosen = pageFrom(sources, clock);
    for (const _ of range(5)) await turns().then(() => clock.advance(PATIENCE_MS));
    return (await chosen).text();
  }
  const answering = (status) => Promise.resolve(new Response("fresh", { status }));
  assert.equal(await choice({ network: answering(404), kept: "copy" }), "fresh");
  assert.equal(await choice({ network: answering(502), kept: "copy" }), "copy");
  assert.equal(await choice({ network: Promise.reject(new TypeError()) }), "home");
  assert.equal(await choice({ kept: "copy" }), "copy");
  assert.equal(await choice({}), "home");
  assert.equal(await choice({ ping: Promise.resolve(), late: new Response("slow") }), "slow");
});

Deno.test("a script's later imports are found with its first ones", () => {
  const script = 'import{a}from"./a.js";import"./b.js";x=()=>import("../c.js?v=1");y="from ./d.js"';
  const found = importedBy(script, "http://lamma.test/js/main.js");
  assert.deepEqual(found, ["/js/a.js", "/js/b.js", "/c.js?v=1"]);
});

Deno.test("a sound choice that never reached the server is taken over by the next page", async () => {
  await using site = await openSite();
  const visitor = site.visitor();
  const soundIn = async (accept) =>
    (await visitor.get("/mind/dots", { headers: { accept } })).text.match(
      /"sound":(true|false)/,
    )[1];
  visitor.cookies.set("lamma_sound", "false");
  assert.equal(await soundIn("*/*"), "true");
  assert.equal(await soundIn("text/html"), "false");
  assert.ok(!visitor.cookies.get("lamma_sound"));
  assert.equal(await soundIn("text/html"), "false");
  await visitor.post("/settings", { sound: "true" });
  assert.equal(await soundIn("text/html"), "true");
});

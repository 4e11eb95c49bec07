import assert from "node:assert/strict";
import { mergeSearches } from "@/lib/duels/merge.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { alertIn } from "../accounts/support.ts";
import { earn } from "../ranking/support.ts";
import { openSite } from "../support/site.ts";
import { duelOf, play, smallLibrary } from "./support.ts";

const open = () => openSite({ library: smallLibrary() });

async function friends(site) {
  const [ava, bob] = [site.visitor(), site.visitor()];
  const { location: path } = await ava.post("/duels", { type: "friend", name: "<b>Ava</b>" });
  const id = path.split("/").at(-1);
  assert.equal((await bob.get(path)).location, `/duels/join/${id}`);
  assert.equal(
    (await bob.post(`/duels/join/${id}`, { type: "accept", name: "Bob" })).location,
    path,
  );
  return { ava, bob, id, path };
}

Deno.test("a bad name is refused in the reader's language and kept, and a resent form opens one duel", async () => {
  await using site = await open();
  const guest = site.visitor({ lang: "fa" });
  const name = "نامی که بسیار بسیار بلند است";
  const refused = await guest.post("/duels", { type: "bot", name });
  assert.equal(refused.status, 400);
  assert.match(alertIn(refused), /۱۸/);
  assert.ok(refused.text.includes(`value="${name}"`));
  const send = () => guest.post("/duels", { type: "bot", name: "آرش", token: "one" });
  const [first, second] = await Promise.all([send(), send()]);
  assert.deepEqual([first.status, second.location], [303, first.location]);
});

Deno.test("moves out of turn, late, repeated or malformed are refused, and a reload gives no time", async () => {
  await using site = await open();
  const { ava, bob, id, path } = await friends(site);
  const category = (await duelOf(site.services, id)).step.offer[0].id;
  const refusal = async (who, fields) => alertIn(await who.post(path, fields));
  const view = async () =>
    JSON.parse((await ava.get(path, { headers: { accept: "application/json" } })).text).view;
  assert.match(await refusal(bob, { type: "choose", category }), /not your turn/);
  assert.match(await refusal(ava, { type: "choose", category: "none" }), /not on offer/);
  await ava.post(path, { type: "choose", category });
  const asked = await view();
  assert.deepEqual([asked.reveal, asked.prompt.answer, asked.clock.remainingMs], [
    null,
    undefined,
    15_000,
  ]);
  site.clock.jump(9000);
  assert.equal((await view()).clock.remainingMs, 6000);
  assert.match(await refusal(bob, { type: "answer", turn: 0, option: 0 }), /not your turn/);
  assert.match(await refusal(ava, { type: "answer", turn: 0, option: 7 }), /not on offer/);
  assert.match(await refusal(ava, { type: "answer", turn: 0, option: "x" }), /made no sense/);
  site.clock.jump(6001);
  assert.match(
    await refusal(ava, { type: "answer", turn: 0, option: 0 }),
    /after the time ran out/,
  );
  await ava.post(path, { type: "next", turn: 0 });
  await view();
  assert.equal((await ava.post(path, { type: "answer", turn: 1, option: 0 })).status, 303);
  assert.match(await refusal(ava, { type: "answer", turn: 1, option: 1 }), /already settled/);
});

Deno.test("a page shows no question before its turn, a name stays text, and strangers are kept out", async () => {
  await using site = await open();
  const { bob, id, path } = await friends(site);
  await play(site.services, id, [], 3);
  assert.doesNotMatch((await bob.get(path)).text, /Q \w+-\d|yes \w+-\d|<b>Ava/);
  const stranger = site.visitor();
  assert.match(alertIn(await stranger.get(`/duels/join/${id}`)), /Somebody else/);
  assert.equal((await stranger.post(path, { type: "resign" })).status, 404);
  for (
    const wrong of [
      `${path}/version`,
      "/duels/none",
      "/duels/join/none",
      `/duels/join/${"x".repeat(3000)}`,
    ]
  ) {
    assert.equal((await stranger.get(wrong)).status, 404);
  }
  assert.equal((await stranger.post("/leaderboards", { country: "ZZ" })).status, 400);
});

Deno.test("the list puts your turns first, the most urgent at the top", async () => {
  await using site = await open();
  const { bob, path } = await friends(site);
  const paths = [];
  for (const type of ["friend", "bot"]) {
    paths.unshift((await bob.post("/duels", { type })).location);
  }
  assert.deepEqual((await bob.get("/duels")).text.match(/\/duels\/[\w-]{16}/g), [...paths, path]);
});

Deno.test("the page of a merged search leads its player, and nobody else, to the duel", async () => {
  await using site = await open();
  const [star, ava] = [site.visitor(), site.visitor()];
  await earn(site.services, star.playerId, { cups: 900 });
  const { location: older } = await star.post("/duels", { type: "ranked", name: "Star" });
  site.clock.jump(MINUTE);
  const { location: own } = await ava.post("/duels", { type: "ranked", name: "Ava" });
  await play(site.services, own.split("/").at(-1), [], 3);
  const before = await ava.get(`${own}/version`);
  site.clock.jump(20 * MINUTE);
  await mergeSearches(site.services);
  const after = await ava.get(`${own}/version`);
  assert.deepEqual([after.status, after.text === before.text], [200, false]);
  assert.equal((await ava.get(own)).location, older);
  assert.equal((await star.get(own)).status, 404);
  await ava.post(older, { type: "next", turn: "2" });
  assert.match((await ava.get(older)).text, /counts as round 2/);
});

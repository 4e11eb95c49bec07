import assert from "node:assert/strict";
import { erasePlayer } from "@/lib/accounts/erase.ts";
import { CHILD_SUBJECTS } from "@/lib/bank/taxonomy.ts";
import { familyRoom } from "@/lib/contests/family_room.ts";
import { familyTable } from "@/lib/contests/table.ts";
import { keys as familyKeys } from "@/lib/family/store.ts";
import { stepFor } from "@/lib/games/contest/state.ts";
import { trailsOf } from "@/lib/kids/trail.ts";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import { HOUR } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { member } from "../accounts/support.ts";
import { childDevice, parent, tracesOf } from "../family/support.ts";
import { openSite } from "../support/site.ts";
import { JSON_ONLY, LIBRARY, playPerfectly, start } from "./support.ts";

/** Someone at the family's room, through the path that their device uses. */
function at(visitor, path) {
  let version = 0;
  const json = ({ text }) => JSON.parse(text);
  return {
    ...visitor,
    page: () => visitor.get(path),
    scene: () => visitor.get(path, { headers: JSON_ONLY }).then(json),
    send: (move) =>
      visitor.post(path, { version: ++version, move: JSON.stringify(move) }, JSON_ONLY),
  };
}

async function gathering(site, bands, settings) {
  const host = at(await parent(site), "/contest");
  await host.post("/family/contests");
  const kids = [];
  for (const band of bands) {
    kids.push(at(await childDevice(site, band, settings, { of: host }), "/kids/contest"));
  }
  const admit = async (one) => {
    await one.send({ type: "knock" });
    await host.send({ type: "answer_knock", playerId: one.playerId, approve: true });
  };
  return { host, kids, admit, room: () => familyRoom(site.services, host.playerId) };
}

Deno.test("a family's room shows nothing without a seat or the host's TV link", async () => {
  await using site = await openSite({ library: LIBRARY });
  const { host, kids: [kid], admit, room } = await gathering(site, ["kids"]);
  const { code } = await room();
  assert.match((await kid.get("/kids")).text, /\/kids\/contest/);
  await kid.send({ type: "knock" });
  assert.equal(
    (await kid.send({ type: "answer_knock", playerId: kid.playerId, approve: true })).status,
    401,
  );
  assert.deepEqual(await kid.scene(), { view: null, hasAsked: true });
  await host.send({ type: "answer_knock", playerId: kid.playerId, approve: false });
  assert.deepEqual(await kid.scene(), { view: null, hasAsked: false });
  await admit(kid);
  assert.deepEqual(
    await kid.scene().then(({ view, screenUrl }) => [view.roster.length, screenUrl]),
    [2, undefined],
  );

  const stranger = site.visitor();
  const handshake = { upgrade: "websocket", connection: "upgrade", "sec-websocket-key": "a2V5" };
  for (const who of [stranger, host]) {
    for (
      const path of [
        `/r/${code}`,
        `/tv/${code}`,
        `/api/rooms/${code}?as=me`,
        `/contest/tv/${code}AAAAAAAA`,
        `/contest/tv/${code}`,
      ]
    ) {
      assert.equal((await who.get(path)).status, 404, path);
    }
    assert.equal(
      (await who.get(`/api/rooms/${code}/live?as=me`, { headers: handshake })).status,
      404,
    );
  }
  assert.equal((await site.api(`/rooms/${code}/seats`, { body: { name: "X" } })).status, 404);
  const neighbour = await childDevice(site, "kids");
  for (
    const page of [await neighbour.get("/kids/contest"), await neighbour.parent.get("/contest")]
  ) {
    assert.match(page.text, /No contest is open/);
  }

  const screen = new URL((await host.scene()).screenUrl).pathname;
  assert.ok((await stranger.get(screen)).text.includes(kid.child.nickname));
  await host.send({ type: "remove", seat: 1 });
  assert.equal((await kid.scene()).view, null);
  await site.clock.advance(6 * HOUR);
  assert.equal((await stranger.get(screen)).status, 404);
});

Deno.test("a family's room keeps its game and its host, and no other room can play it", async () => {
  await using site = await openSite({ library: LIBRARY });
  const { host, kids: [kid], admit, room } = await gathering(site, ["juniors"]);
  await admit(kid);
  for (
    const action of [{ type: "switch", game: "quiz" }, { type: "hand_over", seat: 1 }, {
      type: "add_bot",
    }]
  ) {
    assert.ok((await host.send(action)).status >= 400, action.type);
  }
  await host.send({ type: "leave" });
  assert.equal((await kid.send({ type: "start" })).status, 403);
  assert.equal((await room()).game, "contest");

  assert.equal(
    (await site.api("/rooms", { body: { game: "contest", name: "X" } })).body.error,
    "no_game",
  );
  const [stranger] = await site.room("quiz", ["X"]);
  assert.equal((await stranger.act({ type: "switch", game: "contest" })).error, "no_game");
  assert.equal((await kid.post(`/r/${stranger.code}`, { name: "Kid" })).location, "/kids");
  assert.equal((await stranger.view()).playerCount, 1);
});

Deno.test("each plays their own band for equal points, into a table that deletion takes them out of", async () => {
  await using site = await openSite({ library: LIBRARY });
  const { kv } = site.services;
  const { host, kids, admit, room } = await gathering(site, ["babys", "kids", "juniors"]);
  const teen = at(await member(site, "Teen"), "/contest");
  const family = await kv.get(familyKeys.family(host.playerId));
  await kv.set(family.key, { ...family.value, teens: [teen.playerId] });
  await kv.set(familyKeys.supervision(teen.playerId), { family: host.playerId });
  const everyone = [host, ...kids, teen];
  for (const one of everyone.slice(1)) await admit(one);
  const screen = new URL((await host.scene()).screenUrl).pathname;
  await host.send({ type: "start", settings: { rounds: 5 } });

  const asked = [/grown/, /the same/, /Question kids-/, /Question juniors-/, /grown/];
  for (const round of range(5)) {
    assert.doesNotMatch(
      (await site.visitor().get(screen)).text,
      /Question (grown|kids|juniors|babys)/,
    );
    for (const [n, one] of everyone.entries()) {
      const { view } = await one.scene();
      assert.match(view.me.step.text, asked[n]);
      assert.deepEqual([view.remainingMs, view.me.step.answer], [null, undefined]);
      if (kids.includes(one)) assert.doesNotMatch((await one.page()).text, /Question grown/);
      const { answer } = stepFor((await room()).play.state, n);
      await one.send({ type: "answer", round, option: one === host ? (answer + 1) % 4 : answer });
    }
    await host.send({ type: "next", round });
  }
  const trails = await trailsOf(kv, { id: kids[1].playerId, band: "kids" }, CHILD_SUBJECTS);
  assert.equal(trails.flatMap(({ seen }) => seen).length, 5, "they will not come again soon");
  await host.send({ type: "switch", game: "contest" });
  const table = async () =>
    (await familyTable(kv, host.playerId, everyone.map(({ playerId: id }) => ({ id }))))
      .map(({ rank, played, wins, points }) => [rank, played, wins, points]);
  assert.deepEqual(await table(), [...range(4).map(() => [1, 1, 1, 500]), [5, 1, 0, 0]]);
  assert.ok((await host.get("/family/contests")).text.includes(kids[0].child.nickname));
  assert.equal(await balanceOf(kv, teen.playerId, "competition"), 0);

  await host.send({ type: "remove", seat: 2 });
  await kids[1].send({ type: "knock" });
  await start(kids[0], "art");
  await playPerfectly(site, kids[0]);
  for (const { playerId, child } of kids.slice(0, 2)) {
    await erasePlayer(site.services, playerId);
    assert.deepEqual(await tracesOf(site, playerId, child.nickname), []);
  }
  assert.equal((await table()).length, 3);
});

import assert from "node:assert/strict";
import { erasePlayer } from "@/lib/accounts/erase.ts";
import { CHILD_SUBJECTS } from "@/lib/bank/taxonomy.ts";
import { familyRoom } from "@/lib/contests/family_room.ts";
import { familyTable } from "@/lib/contests/table.ts";
import { keys as familyKeys } from "@/lib/family/store.ts";
import { stepFor } from "@/lib/games/contest/state.ts";
import { learningOf } from "@/lib/kids/progress.ts";
import { GAMES_OF } from "@/lib/kids/puzzles/games.ts";
import { tasksOf } from "@/lib/kids/tasks.ts";
import { trailsOf } from "@/lib/kids/trail.ts";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import { DAY, HOUR } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { member } from "../accounts/support.ts";
import { childDevice, parent } from "../family/support.ts";
import { openSite } from "../support/site.ts";
import {
  answerWrongly,
  JSON_ONLY,
  LIBRARY,
  move,
  playPerfectly,
  start,
  stored,
  viewOn,
} from "./support.ts";

const open = () => openSite({ library: LIBRARY });
const learned = (site, kid) => learningOf(site.services.kv, kid.playerId, site.clock.now());
const heartsOf = (site, kid) => balanceOf(site.services.kv, kid.playerId, "child_hearts");
const everything = (site) => Array.fromAsync(site.services.kv.list({ prefix: [] }));

function setFor(site, { child }, settings) {
  return site.services.kv.set(familyKeys.child(child.id), {
    ...child,
    settings: { ...child.settings, ...settings },
  });
}

Deno.test("a lesson hides its answer, resumes on a reload, and counts a repeated tap once", async () => {
  await using site = await open();
  const kid = await childDevice(site, "juniors");
  const first = await start(kid, "animals");
  assert.match(first.step.text, /juniors-animals/);
  assert.doesNotMatch((await kid.get("/kids/play")).text, /Because|"answer":/);
  assert.deepEqual(await start(kid, "animals"), first);

  const tap = {
    moment: first.moment,
    move: first.step.options.findIndex(({ text }) => text === "Yes"),
  };
  await Promise.all(range(20).map(() => kid.post("/kids/play", tap)));
  assert.match((await viewOn(kid)).step.explanation, /Because/);
  await move(kid, "go_on");
  const missed = await answerWrongly(site, kid);
  assert.equal(missed.step.options[missed.step.answer].text, "Yes");
  await move(kid, "go_on");
  const { stars, score, stickers } = await playPerfectly(site, kid);
  assert.deepEqual([stars, score, stickers.length], [3, { right: 7, of: 8 }, 1]);

  const { subjects, lessons, days } = await learned(site, kid);
  assert.deepEqual([subjects, lessons, days[0].stars], [
    { animals: { answers: 8, right: 7 } },
    1,
    3,
  ]);
  assert.match((await kid.get("/kids")).text, /Level 2/);
  assert.ok(
    !(await everything(site)).some(({ key }) => key[0] === "ledger"),
    "no heart was touched",
  );
  await site.clock.advance(372 * DAY);
  assert.deepEqual((await learned(site, kid)).days, []);
});

Deno.test("Babys match pictures unless the device can speak, and a wrong tap is a try-again", async () => {
  await using site = await open();
  const baby = await childDevice(site, "babys");
  const { step } = await start(baby, "art");
  assert.deepEqual([step.text, step.scene.items[0].art], ["Which one is the same?", "cat"]);
  assert.match((await start(baby, "art", { voiced: "yes" })).step.text, /babys-art/);
  const after = await answerWrongly(site, baby);
  assert.deepEqual([after.step.answer, after.step.tried.length, after.hearts], [
    undefined,
    1,
    undefined,
  ]);
  assert.deepEqual(await playPerfectly(site, baby).then(({ stars, score }) => [stars, score]), [
    3,
    undefined,
  ]);
  assert.equal((await baby.post("/kids", { start: "challenge" })).status, 400);

  await baby.post("/kids", { sound: "false" });
  assert.equal((await start(baby, "art", { voiced: "yes" })).step.text, "Which one is the same?");
});

Deno.test("every game of every band can be won, and bad input changes nothing", async () => {
  await using site = await open();
  for (const [band, games] of Object.entries(GAMES_OF)) {
    const kid = await childDevice(site, band);
    for (const game of games) {
      const view = await start(kid, game);
      assert.deepEqual(await move(kid, 99), view);
      assert.equal((await playPerfectly(site, kid)).stars, 3, `${band} ${game}`);
    }
    assert.equal((await kid.post("/kids/play", { moment: "", move: "-1" })).status, 400);
    assert.equal(
      (await kid.post("/kids", { start: band === "juniors" ? "shadow" : "sums" })).status,
      400,
    );
    const { games: played, answers } = await learned(site, kid);
    assert.deepEqual([played, answers], [6, 0]);
  }
});

Deno.test("a challenge costs a heart a mistake, and hearts come back the next day", async () => {
  await using site = await open();
  for (const [band, full] of [["kids", 3], ["juniors", 5]]) {
    const kid = await childDevice(site, band);
    let view = await start(kid, "challenge");
    for (const n of range(full)) {
      assert.equal((await answerWrongly(site, kid)).hearts.left, full - n - 1);
      view = await move(kid, "go_on");
    }
    assert.equal(view.result.outOfHearts, true);
    assert.equal((await kid.post("/kids", { start: "challenge" })).location, "/kids/challenge");
    const { text } = await kid.get("/kids/challenge");
    assert.ok(["/kids/fact", "/kids/rest", 'value="pairs"'].every((way) => text.includes(way)));
    assert.ok(!text.includes("/kids/task"));
    assert.match((await kid.get("/kids/fact")).text, new RegExp(`Question ${band}-`));
    await start(kid, "numbers");

    await site.clock.advance(DAY);
    assert.equal((await start(kid, "challenge")).hearts.left, full);
    assert.equal((await playPerfectly(site, kid)).stars, 6);
    await setFor(site, kid, { challenges: false });
    assert.equal(
      (await kid.post("/kids/play", { moment: "", move: "again" }, JSON_ONLY)).location,
      "/kids",
    );
  }
});

Deno.test("a task is off until the parent turns it on, and pays once, when they confirm it", async () => {
  await using site = await open();
  const kid = await childDevice(site, "kids");
  const tasks = () => tasksOf(site.services.kv, kid.playerId);
  await kid.post("/kids/task");
  assert.deepEqual(await tasks(), []);

  await setFor(site, kid, { realWorldTasks: true });
  await start(kid, "challenge");
  for (const _ of range(2)) await answerWrongly(site, kid).then(() => move(kid, "go_on"));
  await Promise.all([kid.post("/kids/task"), kid.post("/kids/task")]);
  const [task, ...more] = await tasks();
  const form = { id: kid.playerId, task: task.id };
  await kid.post("/family/tasks", form);
  assert.deepEqual([more, await heartsOf(site, kid), (await learned(site, kid)).stars], [[], 1, 0]);
  await Promise.all(range(5).map(() => kid.parent.post("/family/tasks", form)));
  assert.deepEqual([await heartsOf(site, kid), (await learned(site, kid)).stars], [2, 3]);
});

Deno.test("with approved questions only, nothing else is asked and an empty subject says so", async () => {
  await using site = await open();
  const kid = await childDevice(site, "kids");
  await start(kid, "animals");
  await setFor(site, kid, { approvedOnly: true });
  assert.equal((await kid.get("/kids/play")).location, "/kids");
  assert.match(
    (await kid.post("/kids", { start: "animals" })).text,
    /still getting these questions ready/,
  );
  for (const choice of ["art", "challenge"]) {
    await start(kid, choice);
    assert.deepEqual((await stored(site, kid)).cards.map(({ text }) => text), [
      "Question kids-art 0?",
    ]);
  }
});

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
  await using site = await open();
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
  await using site = await open();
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
  await using site = await open();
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
    const kept = (await everything(site)).filter(({ key }) =>
      !["family", "child_device"].includes(key[0])
    )
      .map(({ key, value }) =>
        key.join() +
        (value instanceof Uint8Array ? new TextDecoder().decode(value) : Deno.inspect(value))
      );
    assert.deepEqual(
      kept.filter((text) => text.includes(playerId) || text.includes(child.nickname)),
      [],
    );
  }
  assert.equal((await table()).length, 3);
});

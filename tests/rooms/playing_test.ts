import assert from "node:assert/strict";
import { range } from "@/lib/platform/list.ts";
import { GRACE_MS, NIGHT_IDLE_MS } from "@/lib/rooms/limits.ts";
import { FakeClock } from "../support/clock.ts";
import { openSite } from "../support/site.ts";
import { answer, passTime, runningQuiz } from "./support.ts";

Deno.test("an answer sent twice counts once, and a late one is refused", async () => {
  await using site = await openSite();
  const [host, amal, badr] = await runningQuiz(site);
  const { round } = await amal.view();
  const sent = { id: "same", type: "answer", round, option: 1 };
  for (
    const view of [...await Promise.all([amal.act(sent), amal.act(sent)]), await amal.act(sent)]
  ) assert.equal(view.phase, "question");
  assert.equal((await amal.act({ ...sent, id: "other", option: 2 })).error, "already_done");
  await host.act({ type: "skip" });
  assert.equal((await badr.act(sent)).error, "too_late");
});

Deno.test("answers sent together all count", async () => {
  await using site = await openSite();
  const seats = await runningQuiz(site, range(40).map((n) => `P${n}`));
  const { round } = await seats[0].view();
  await Promise.all(seats.map((seat, n) => seat.act({ type: "answer", round, option: n % 4 })));
  const views = await Promise.all(seats.map((seat) => seat.view()));
  assert.deepEqual(
    views.map(({ you }) => you.score),
    views.map(({ correct }, n) => n % 4 === correct ? 150 : 0),
  );
});

Deno.test("a reload brings back the same question and deadline, alone too", async () => {
  await using site = await openSite();
  const [solo] = await runningQuiz(site, ["Solo"]);
  const before = await solo.view();
  site.clock.advance(7000);
  const after = await solo.view();
  assert.deepEqual([after.question, after.remainingMs], [
    before.question,
    before.remainingMs - 7000,
  ]);
});

Deno.test("a phase ends at its deadline with nobody connected, after a restart too", async () => {
  using kv = await Deno.openKv(":memory:");
  const clock = new FakeClock();
  let host;
  {
    await using site = await openSite({ kv, clock });
    [host] = await runningQuiz(site);
    await answer(host);
  }
  clock.jump(20_000);
  await using site = await openSite({ kv, clock });
  assert.equal((await site.seat(host.code, host.token).view()).phase, "reveal");
});

Deno.test("a sleeping host's controls pass on after the grace period, and come back with them", async () => {
  await using site = await openSite();
  const [host, amal] = await runningQuiz(site);
  const { round } = await amal.view();
  assert.equal((await amal.act({ type: "skip" })).error, "not_host");
  await passTime(site, 2 * GRACE_MS, [amal]);
  const meanwhile = await amal.view();
  assert.ok(meanwhile.you.isHost && meanwhile.round > round);
  const back = await host.view();
  assert.deepEqual([back.you.isHost, back.desk.canSkip, back.round], [true, true, meanwhile.round]);
  assert.equal((await amal.view()).you.isHost, false);
});

Deno.test("a host can hand over, and one who leaves passes the room on", async () => {
  await using site = await openSite();
  const [host, amal, badr] = await runningQuiz(site);
  assert.equal((await host.act({ type: "hand_over", seat: 2 })).you.isHost, false);
  await host.act({ type: "leave" });
  await badr.act({ type: "leave" });
  const view = await amal.view();
  assert.deepEqual([view.you.isHost, view.playerCount], [true, 1]);
});

Deno.test("the board pauses for a dropped host, and is handed to nobody", async () => {
  await using site = await openSite();
  const [host, amal] = await site.room("board", ["Host", "Amal"], { seconds: 120 });
  await host.act({ type: "start" });
  await host.act({ type: "open", card: 0 });
  await passTime(site, 4 * GRACE_MS, [amal]);
  const { phase, you, question } = await amal.view();
  assert.deepEqual([phase, you.isHost, question.pausedMs > 0], ["question", false, true]);
});

Deno.test("a watcher has no part in the game, and nobody waits for them", async () => {
  await using site = await openSite();
  const [host, amal] = await site.room("quiz", ["Host", "Amal"]);
  await host.act({ type: "watch", on: true });
  await host.act({ type: "start" });
  assert.equal((await answer(host)).error, "not_playing");
  assert.equal((await answer(amal)).phase, "reveal");
});

/** Plays a board round that the seats' teams finish with these bonuses. */
async function boardRound(seats, bonuses) {
  const [host] = seats;
  await host.act({ type: "switch", game: "board" });
  await host.act({
    type: "start",
    settings: { preset: "series", teams: bonuses.map((_, n) => `T${n}`) },
  });
  for (const [team, count] of bonuses.entries()) {
    await seats[team].act({ type: "join_team", team });
    for (const _ of range(count)) await host.act({ type: "host_card", team, card: "plus" });
  }
  return host.act({ type: "finish" });
}

const tableIn = ({ night }) =>
  night.top.map(({ name, medals, rank }) => [name, rank, medals.join("")]);

Deno.test("medals are given once, ties share, and golds come before silvers", async () => {
  await using site = await openSite();
  const seats = await site.room("board", ["A", "B", "C"]);
  const [host] = seats;
  const first = [["A", 1, "100"], ["B", 1, "100"], ["C", 3, "001"]];
  assert.deepEqual(tableIn(await boardRound(seats, [2, 2, 1])), first);
  await host.act({ type: "switch", game: "quiz" });
  assert.deepEqual(tableIn(await host.act({ type: "switch", game: "quiz" })), first);
  await boardRound(seats, [1, 2, 3]);
  const end = await host.act({ type: "end_night" });
  assert.deepEqual([end.phase, tableIn(end)], ["champion", [["B", 1, "110"], ["A", 2, "101"], [
    "C",
    2,
    "101",
  ]]]);
});

Deno.test("switching mid-game warns, and then counts for nobody", async () => {
  await using site = await openSite();
  const [host, amal] = await runningQuiz(site);
  assert.equal((await host.act({ type: "switch", game: "board" })).error, "game_running");
  await host.act({ type: "switch", game: "board", abandon: true });
  const { game, phase, night } = await amal.view();
  assert.deepEqual([game, phase, night.gamesPlayed], ["board", "lobby", 0]);
});

Deno.test("a night idle for four hours moves nobody", async () => {
  await using site = await openSite();
  const seats = await site.room("board", ["A", "B"]);
  await boardRound(seats, [1, 0]);
  site.clock.jump(NIGHT_IDLE_MS + 1);
  assert.deepEqual(tableIn(await seats[0].act({ type: "switch", game: "quiz" })), [[
    "A",
    1,
    "000",
  ]]);
});

Deno.test("bots are marked, play by themselves, and win no medals", async () => {
  await using site = await openSite();
  const [host] = await site.room("quiz", ["Host"]);
  for (const _ of range(3)) await host.act({ type: "add_bot" });
  assert.deepEqual((await host.view()).roster.map(({ bot }) => bot), [undefined, true, true, true]);
  let view = await host.act({ type: "start" });
  for (let step = 0; view.phase !== "finished"; step++) {
    assert.ok(step < 1000);
    site.clock.advance(2500);
    view = await host.view();
  }
  const { scores } = await site.stateOf(host.code);
  assert.ok(scores.slice(1).some((score) => score > 0));
  assert.deepEqual(view.night.top.map(({ name }) => name), ["Host"]);
});

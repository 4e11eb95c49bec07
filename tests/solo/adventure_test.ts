import assert from "node:assert/strict";
import { choicesOwed } from "@/lib/adventure/journey.ts";
import { PRACTICE } from "@/lib/adventure/practice.ts";
import { chooseHelp, journeyOf } from "@/lib/adventure/progress.ts";
import { badgesOf } from "@/lib/badges/badges.ts";
import { latestAnswers } from "@/lib/fairplay/log.ts";
import { DAY, HOUR } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { act } from "@/lib/solo/engine.ts";
import { openTestServices } from "../support/site.ts";
import {
  arriveAt,
  assertLedgerAddsUp,
  playerOf,
  smallLibrary,
  snapshot,
  stage,
} from "./support.ts";

const open = () => openTestServices({ library: smallLibrary() });
const ONE_EACH = { freeze: 1, fifty: 1, time: 1, skip: 1 };

Deno.test("a first stage pays points, stars, hearts and a badge, and opens the next", async () => {
  await using services = await open();
  const [first, second] = [1, 2].map((n) => playerOf(services, "p", stage(n)));
  assert.equal(await second.start(), "stage_locked");
  await first.play("rrwrr", 8000);
  assert.equal(first.step.phase, "ended");
  assert.deepEqual(await first.balances(), {
    hearts: 4 - 2 + 3,
    competition: 4 * 75,
    achievement: 3,
    answers: 5,
    survival: 0,
  });
  assert.deepEqual((await badgesOf(services.kv, "p")).map(({ badge }) => badge), ["first_stage"]);
  assert.equal((await latestAnswers(services.kv, "p", 10)).length, 5);
  assert.equal(await second.start(), undefined);
});

Deno.test("a replay pays only what it adds to the stage's best", async () => {
  await using services = await open();
  const player = playerOf(services, "p", stage(1));
  const paid = async () => {
    const { competition, achievement, hearts } = await player.balances();
    return [competition, achievement, hearts];
  };
  await player.play("rrrrw");
  assert.deepEqual(await paid(), [400, 3, 5]);
  await player.play("rrrrr", 25_000);
  assert.deepEqual(await paid(), [400, 6, 5]);
  await player.play("rrrrr");
  assert.deepEqual(await paid(), [500, 6, 5]);
  await player.play("rrrrw");
  assert.deepEqual([await paid(), player.progress.stars], [[500, 6, 3], [3]]);
});

Deno.test("a run of right answers carries into the next new stage, and not into a replay", async () => {
  await using services = await open();
  const [first, second] = [1, 2].map((n) => playerOf(services, "p", stage(n)));
  await first.play("rrrrr");
  await first.play("rrrrr");
  assert.equal(first.attempt.points, 500);
  await second.play("rrrrr");
  assert.equal(second.attempt.points, 600);
});

Deno.test("at zero hearts a stage stops, and resumes with two that come once a day", async () => {
  await using services = await open();
  await arriveAt(services, "p", 11, { hearts: 1.5 });
  const player = playerOf(services, "p", stage(11));
  await player.play("rww");
  assert.deepEqual([player.step.phase, (await player.balances()).hearts], ["paused", 0]);
  await player.play("ww");
  assert.equal(await player.start(), "no_hearts");
  await playerOf(services, "p", PRACTICE).play("wwwwwwwwww");

  // The clock began at 03:00 in Riyadh.
  services.clock.advance(21 * HOUR - 1);
  assert.equal(await player.start(), "no_hearts");
  services.clock.advance(1);
  await player.start();
  assert.deepEqual([player.view.number, player.view.hearts, player.attempt.right], [6, 2, 1]);
  await assertLedgerAddsUp(services.kv, "p");
});

Deno.test("a reload resumes the question and its deadline, and an absence costs one heart", async () => {
  await using services = await open();
  const player = playerOf(services, "p", stage(1));
  await player.start();
  const before = player.view;
  services.clock.advance(12_000);
  await player.start();
  assert.deepEqual({ ...player.view, clock: null }, { ...before, clock: null });
  assert.equal(player.view.clock.remainingMs, 18_000);
  services.clock.advance(3 * DAY);
  await player.see();
  assert.deepEqual([player.view.reveal.verdict, player.view.hearts], ["timeout", 1]);
});

Deno.test("no clock runs during an explanation, and a slow network costs no bonus", async () => {
  await using services = await open();
  const player = playerOf(services, "p", stage(1));
  const slowNext = async () => {
    await act(services, "p", stage(1), { type: "next", ...player.aim() });
    services.clock.advance(800);
    await player.see();
  };
  await player.start();
  await player.answer();
  services.clock.advance(HOUR);
  await slowNext();
  assert.equal(player.view.clock.remainingMs, 30_000);
  await player.answer(true, 7499 + 800);
  assert.equal(player.step.gain.speed, 50);
  await slowNext();
  assert.equal(await player.answer(true, 30_800), undefined);
  await slowNext();
  assert.equal(await player.answer(true, 30_801), "answer_late");
  assert.deepEqual([player.step.verdict, player.attempt.right], ["timeout", 3]);
});

Deno.test("each help works once a question, and extra time earns no bonus", async () => {
  await using services = await open();
  await arriveAt(services, "p", 6, { helps: { ...ONE_EACH, time: 2 } });
  const player = playerOf(services, "p", stage(6));
  await player.start();
  for (const help of ["freeze", "time", "fifty"]) assert.equal(await player.help(help), undefined);
  assert.equal(await player.help("time"), "help_used");
  const { clock, removed } = player.view;
  assert.deepEqual([clock.frozenMs, clock.remainingMs, removed.length], [10_000, 35_000, 2]);
  assert.ok(!removed.includes(player.optionThatIs(true)));
  assert.equal(
    await player.send({ type: "answer", option: removed[0], ...player.aim() }),
    "bad_choice",
  );
  await player.answer(true, 45_000);
  assert.deepEqual(player.step.gain, { base: 50, speed: 0, combo: 0 });

  await player.next();
  assert.equal(await player.help("fifty"), "help_not_owned");
  await player.help("skip");
  await player.next();
  const { number, hearts, streak, helps } = player.view;
  assert.deepEqual([number, hearts, streak], [2, 50, 1]);
  assert.deepEqual(helps, { freeze: 0, fifty: 0, time: 1, skip: 0 });
});

Deno.test("a help is chosen after every five stages, once, however late", async () => {
  await using services = await open();
  const choose = async (help, nth) => (await chooseHelp(services.kv, "p", { help, nth }))?.code;
  await arriveAt(services, "p", 10, { helpsChosen: 0 });
  await playerOf(services, "p", stage(10)).play("rrrrr");
  assert.equal(choicesOwed(await journeyOf(services.kv, "p")), 2);
  const twice = await Promise.all([choose("skip", 1), choose("skip", 1)]);
  assert.deepEqual(twice.sort(), ["no_help_owed", undefined]);
  assert.deepEqual([await choose("time", 2), await choose("time", 3)], [undefined, "no_help_owed"]);
  assert.deepEqual((await journeyOf(services.kv, "p")).helps, {
    freeze: 0,
    fifty: 0,
    time: 1,
    skip: 1,
  });
});

Deno.test("a replayed or forged move is refused and changes nothing", async () => {
  await using services = await open();
  const [player, other] = ["p", "q"].map((name) => playerOf(services, name, stage(1)));
  await other.start();
  await player.start();
  const replayed = { type: "answer", option: player.optionThatIs(true), ...player.aim() };
  await player.send(replayed);
  await player.next();
  const before = await snapshot(services.kv);
  const refusals = await Array.fromAsync([
    replayed,
    { ...replayed, turn: 3 },
    { ...replayed, ...other.aim() },
    { ...replayed, ...player.aim(), option: 4 },
    { type: "help", help: "skip", ...player.aim() },
  ], player.send);
  assert.deepEqual(refusals, [
    "question_closed",
    "question_closed",
    "not_your_attempt",
    "bad_choice",
    "help_not_owned",
  ]);
  assert.deepEqual(await snapshot(services.kv), before);
});

Deno.test("two devices in two stages lose no answer, and spend a last help once", async () => {
  await using services = await open();
  await arriveAt(services, "p", 3, { hearts: 1, helps: ONE_EACH });
  const devices = [2, 3].map((n) => playerOf(services, "p", stage(n)));
  const both = (move) => Promise.all(devices.map(move));
  await both((device) => device.start());
  assert.notEqual(devices[0].step.open.prompt.id, devices[1].step.open.prompt.id);
  assert.deepEqual((await both((device) => device.help("time"))).sort(), [
    "help_not_owned",
    undefined,
  ]);
  await both((device) => device.answer());
  await both((device) => device.next());
  await both((device) => device.answer(false));
  const { competition, answers, hearts } = await devices[0].balances();
  assert.deepEqual([competition, answers, hearts], [200, 4, 0]);
  await assertLedgerAddsUp(services.kv, "p");
});

Deno.test("practice has no clock and pays nothing", async () => {
  await using services = await open();
  const player = playerOf(services, "p", PRACTICE);
  await player.play(range(10).map(() => "r"), HOUR);
  assert.deepEqual([player.step.phase, player.attempt.right], ["ended", 10]);
  assert.deepEqual(Object.values(await player.balances()), [0, 0, 0, 0, 0]);
});

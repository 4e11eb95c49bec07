import assert from "node:assert/strict";
import { STAGES } from "@/lib/adventure/stages.ts";
import { achievementFor, starsFor } from "@/lib/adventure/stars.ts";
import { withNeighbours } from "@/lib/bank/windows/draw.ts";
import { extended, lengthOn, NO_STREAK } from "@/lib/daily/streak.ts";
import { gainFor, speedBonus } from "@/lib/solo/points.ts";
import { dueAt, timingFor } from "@/lib/solo/question.ts";

Deno.test("the stage table has 200 stages, 8,580 questions and nine bands", () => {
  assert.deepEqual(STAGES.map(({ stage }) => stage), Array.from({ length: 200 }, (_, n) => n + 1));
  assert.equal(STAGES.reduce((sum, { questions }) => sum + questions, 0), 8580);
  const bands = Map.groupBy(STAGES, (row) => `${row.difficulty} ${row.questions} ${row.hearts}`);
  assert.deepEqual([...bands].map(([band, rows]) => `${rows.at(-1).stage} ${band}`), [
    "10 very_easy 5 1.5",
    "20 easy_relative 10 3",
    "30 easy 20 6",
    "50 medium_easy 30 9",
    "70 medium_rel 40 12",
    "100 medium 45 13.5",
    "130 hard 50 15",
    "174 very_hard 55 16.5",
    "200 extreme_hard 60 18",
  ]);
});

Deno.test("exactly 75%, 50% or 25% of the time left earns the lower bonus", () => {
  const elapsed = [0, 7499, 7500, 14_999, 15_000, 22_499, 22_500, 30_000, 44_000];
  assert.deepEqual(elapsed.map((ms) => speedBonus(ms, 30_000)), [50, 50, 25, 25, 10, 10, 0, 0, 0]);
});

Deno.test("each tenth right answer in a row adds a point, and survival doubles everything", () => {
  assert.deepEqual([9, 10, 11, 20].map((n) => gainFor(0, 30_000, n, 1).combo), [0, 100, 0, 100]);
  assert.deepEqual(gainFor(1250, 5000, 10, 2), { base: 100, speed: 50, combo: 200 });
});

Deno.test("exactly 90% earns three stars, and exactly 70% two", () => {
  assert.deepEqual([60, 54, 53, 42, 41, 0].map((right) => starsFor(right, 60)), [3, 3, 2, 2, 1, 1]);
  assert.deepEqual([9, 8, 7, 6].map((right) => starsFor(right, 10)), [3, 2, 2, 1]);
  assert.deepEqual([0, 1, 2, 3].map(achievementFor), [0, 0, 3, 6]);
});

Deno.test("the measured round trip is forgiven, up to a second", () => {
  const due = (trip) => dueAt(timingFor({ limitMs: 5000 }, 10_000 - trip, 10_000));
  assert.deepEqual([0, 300, 1000, 9000, -50].map(due), [15_000, 15_300, 16_000, 16_000, 15_000]);
});

Deno.test("a dry pool tries the nearest difficulties first", () => {
  assert.deepEqual(withNeighbours("hard"), [
    "hard",
    "medium",
    "very_hard",
    "medium_rel",
    "extreme_hard",
  ]);
  assert.deepEqual(withNeighbours("extreme_hard").slice(2), ["hard", "medium", "medium_rel"]);
  assert.deepEqual(withNeighbours("very_easy"), ["very_easy", "easy_relative", "easy"]);
});

Deno.test("a streak runs over a month's end, and a missed day keeps the best", () => {
  const streak = ["2027-02-27", "2027-02-28", "2027-03-01"].reduce(extended, NO_STREAK);
  assert.deepEqual(["2027-03-02", "2027-03-03"].map((day) => lengthOn(streak, day)), [3, 0]);
  assert.deepEqual(extended(streak, "2027-03-05"), {
    lastDay: "2027-03-05",
    length: 1,
    best: 3,
    days: 4,
  });
});

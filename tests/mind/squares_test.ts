import assert from "node:assert/strict";
import { lastSpan, SQUARES, withSpan } from "@/lib/mind/squares/progress.ts";
import { isOver, keyOf, nextOrder, press, startRun } from "@/lib/mind/squares/rules.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";

const random = seededRandom(4);
const repeat = (run, order = run.order) => order.reduce(press, run);
const slip = (run) => press(run, run.order[1]);

Deno.test("a session starts one below the last score of its way, and at 3 at least", () => {
  const progress = withSpan(withSpan(SQUARES.empty, "forwards", 8, 0), "forwards", 6, 0);
  const start = (way) => startRun(way, lastSpan(progress[way]), random).order.length;
  assert.deepEqual([start("forwards"), start("backwards"), progress.forwards.best], [5, 3, 8]);
});

Deno.test("each right order adds a square, and nine ends the session", () => {
  let run = startRun("forwards", 0, random);
  for (const length of [3, 4, 5, 6, 7, 8]) {
    assert.equal(new Set(run.order).size, length);
    run = nextOrder(repeat(run), random);
  }
  assert.ok(!isOver(run) && isOver(repeat(run)));
  assert.equal(repeat(run).span, 9);
});

Deno.test("backwards takes only the reversed order", () => {
  const run = startRun("backwards", 0, random);
  assert.equal(repeat(run, run.order.toReversed()).verdict, "right");
  assert.deepEqual([repeat(run).verdict, repeat(run).hearts], ["wrong", 2]);
});

Deno.test("a slip costs a heart and brings a new order as long; the third ends the session", () => {
  const four = nextOrder(repeat(startRun("forwards", 0, random)), random);
  const again = nextOrder(slip(four), random);
  assert.deepEqual([again.hearts, again.order.length], [2, 4]);
  assert.notDeepEqual(again.order, four.order);
  const last = slip(nextOrder(slip(again), random));
  assert.deepEqual([isOver(last), last.span], [true, 3]);
});

Deno.test("the keys lie as on a number pad", () => {
  assert.deepEqual(range(9).map(keyOf), [7, 8, 9, 4, 5, 6, 1, 2, 3]);
});

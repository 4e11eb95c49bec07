import assert from "node:assert/strict";
import { present } from "@/lib/mind/lamha/frames.ts";
import { LAMHA, withScore } from "@/lib/mind/lamha/progress.ts";
import * as rules from "@/lib/mind/lamha/rules.ts";
import { lamhaSchema } from "@/lib/mind/lamha/schema.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";

const random = seededRandom(3);

/** A screen whose frames come when the test says. `drawn` has the layer of each. */
function fakeScreen(gapMs) {
  let [waiting, layer, now] = [null, null, 1000];
  const drawn = [];
  return {
    drawn,
    show: (shown) => layer = shown,
    nextFrame(callback) {
      waiting = callback;
      return () => waiting = null;
    },
    run(most = Infinity) {
      while (waiting && drawn.length < most) {
        const callback = waiting;
        waiting = null;
        callback(now += gapMs(drawn.length));
        if (waiting) drawn.push(layer);
      }
    },
  };
}

function shown(targetMs, gapMs) {
  const screen = fakeScreen(gapMs);
  let exposure;
  present(screen, targetMs, (done) => exposure = done);
  screen.run();
  assert.match(screen.drawn.join(""), /^(fixation)+(scene)+(mask)+$/);
  const count = (layer) => screen.drawn.filter((each) => each === layer).length;
  return { exposure, fixation: count("fixation"), scene: count("scene"), mask: count("mask") };
}

/** Answers a trial for each letter: right, wrong car, or wrong star. */
function play(answers, hz = 60, sitting = rules.startSitting(random)) {
  for (const answer of answers) {
    if (sitting.step.name !== "showing") sitting = rules.nextTrial(sitting, random);
    const { car, star } = sitting.scene;
    sitting = rules.afterShowing(sitting, shown(sitting.targetMs, () => 1000 / hz).exposure);
    sitting = rules.chooseCar(sitting, answer === "c" ? 1 - car : car);
    sitting = rules.chooseStar(sitting, answer === "s" ? (star + 1) % 8 : star);
  }
  return sitting;
}

Deno.test("a scene lasts a whole number of frames, between 450 ms of fixation and of mask", () => {
  for (const [hz, targetMs, frames] of [[60, 500, 30], [60, 40, 2], [120, 40, 5], [144, 500, 72]]) {
    const { exposure, fixation, scene, mask } = shown(targetMs, () => 1000 / hz);
    assert.deepEqual([scene, exposure.frames], [frames, frames]);
    for (const count of [fixation, mask]) assert.ok(Math.abs(count - 0.45 * hz) <= 1.001);
  }
});

Deno.test("a scene lasts at least one frame and at most a second", () => {
  assert.equal(shown(1, () => 1000 / 60).scene, 1);
  assert.equal(shown(5000, () => 1000 / 60).scene, 60);
});

Deno.test("dropped frames change neither the measured rate nor the count", () => {
  const { exposure, scene } = shown(100, (frame) => frame % 7 === 3 ? 60 : 20);
  assert.deepEqual([scene, exposure], [5, { frames: 5, frameMs: 20 }]);
  assert.deepEqual(shown(100, (frame) => frame === 1 ? 2000 : 20).exposure, exposure);
});

Deno.test("a cancelled trial draws no more and reports nothing", () => {
  const screen = fakeScreen(() => 20);
  const cancel = present(screen, 500, () => assert.fail("reported"));
  screen.run(30);
  cancel();
  screen.run();
  assert.deepEqual([screen.drawn.length, screen.drawn.at(-1)], [30, "scene"]);
});

Deno.test("exposure is ×0.9 when both answers are right, else ×1.37, from a frame to a second", () => {
  const after = (answers, hz) => Math.round(play(answers, hz).targetMs);
  assert.deepEqual(["", "r", "c", "s", "rs", "ccc"].map((answers) => after(answers)), [
    500,
    450,
    685,
    685,
    617,
    1000,
  ]);
  assert.equal(after("r".repeat(29), 20), 50);
});

Deno.test("a trial during which the page was hidden does not count", () => {
  const exposure = { frames: 27, frameMs: 1000 / 60 };
  const showing = rules.nextTrial(play("r"), random);
  for (const before of [showing, rules.chooseCar(rules.afterShowing(showing, exposure), 0)]) {
    const paused = rules.afterShowing(rules.interrupt(before), exposure);
    const after = rules.chooseStar(rules.chooseCar(paused, 0), 0);
    assert.deepEqual([after.step.name, after.trials.length, after.targetMs], ["paused", 1, 450]);
  }
});

Deno.test("the score is the geometric mean of the last six reversals", () => {
  const trials = [900, 800, 100, 400, 100, 400, 100, 400]
    .map((shownMs, n) => ({ shownMs, isRight: n % 2 === 1 }));
  assert.equal(rules.scoreOf({ trials: [...trials, { shownMs: 50, isRight: true }] }), 200);
});

Deno.test("a flawless or a hopeless session scores its last trials, and the server accepts it", () => {
  for (const hz of [24, 30, 60, 90, 144]) {
    const [best, worst] = ["r", "c"].map((answer) => play(answer.repeat(30), hz));
    assert.ok(rules.isOver(best) && rules.scoreOf(best) <= 42);
    assert.equal(rules.scoreOf(worst), 1000);
    assert.ok(lamhaSchema.safeParse(withScore(LAMHA.empty, rules.scoreOf(best), 0)).success);
  }
});

Deno.test("the star stands among 4 to 7 look-alikes, each in a place of its own", () => {
  const counts = range(100).map(() => {
    const { star, lookalikes } = rules.startSitting(random).scene;
    const places = new Set([star, ...lookalikes.map(({ direction }) => direction)]);
    assert.equal(places.size, lookalikes.length + 1);
    return lookalikes.length;
  });
  assert.deepEqual([...new Set(counts)].sort(), [4, 5, 6, 7]);
});

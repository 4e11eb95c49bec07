import assert from "node:assert/strict";
import * as fc from "fast-check";
import { quiz } from "@/lib/games/quiz/quiz.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import {
  answer,
  arrive,
  become,
  finish,
  play,
  quizOf,
  RIGHT,
  timeout,
  viewOf,
  WRONG,
} from "./quiz_support.ts";

Deno.test("a right answer is worth 100 and up to 50 for speed, and any other nothing", () => {
  const state = play(
    quizOf(5),
    answer(0, RIGHT, 0),
    answer(1, RIGHT, 10_000),
    answer(2, RIGHT, 19_999),
    answer(3, WRONG, 0),
    timeout,
  );
  assert.deepEqual(state.scores, [150, 125, 100, 0, 0]);
});

Deno.test("scores stay as they were until the reveal", () => {
  const { me, correct, spread, question } = viewOf(play(quizOf(2), answer(0, RIGHT)), 0);
  assert.deepEqual([me.score, me.choice], [0, RIGHT]);
  assert.deepEqual([me.gained, correct, spread, question.note], Array(4).fill(undefined));
});

Deno.test("a question lasts 20 seconds, and its reveal moves on by itself", () => {
  const revealed = play(quizOf(2), timeout);
  const next = play(revealed, timeout);
  assert.deepEqual([quizOf(2), revealed, next].map(quiz.deadline), [20_000, 28_000, 48_000]);
  assert.deepEqual([revealed.phase, next.phase, next.round], ["reveal", "question", 2]);
});

Deno.test("a question ends when all who are present have answered", () => {
  const waiting = play(quizOf(3), answer(0, RIGHT), answer(1, RIGHT));
  assert.equal(waiting.phase, "question");
  assert.equal(play(waiting, answer(2, WRONG)).phase, "reveal");
  assert.equal(play(waiting, become(2, { away: true })).phase, "reveal");
  assert.equal(play(waiting, become(2, { gone: true })).phase, "reveal");
});

Deno.test("someone who drops and returns is waited for again", () => {
  const steps = [become(1, { away: true }), become(1, { away: false }), answer(0, RIGHT)];
  assert.equal(play(quizOf(2), ...steps).phase, "question");
});

Deno.test("with nobody present, a question runs to its deadline", () => {
  assert.equal(play(quizOf(1), become(0, { away: true })).phase, "question");
});

Deno.test("a second answer, a late one and a watcher's are refused", () => {
  const state = play(quizOf(2), answer(0, WRONG));
  assert.equal(answer(0, RIGHT)(state).code, "already_done");
  assert.equal(answer(null, RIGHT)(state).code, "not_playing");
  assert.equal(answer(1, RIGHT)(play(state, timeout)).code, "too_late");
  assert.equal(answer(1, RIGHT, 0, 1)(play(state, timeout, timeout)).code, "too_late");
});

Deno.test("a late arrival is not waited for, and enters at the next question", () => {
  const joined = play(quizOf(1), arrive);
  assert.equal(viewOf(joined, 1).me.isLate, true);
  assert.equal(answer(1, RIGHT)(joined).code, "not_playing");
  const next = play(joined, answer(0, WRONG), timeout);
  assert.deepEqual(play(next, answer(1, RIGHT, 8000), answer(0, WRONG)).scores, [0, 150]);
});

Deno.test("someone who arrives during the last question has no place in the standings", () => {
  const end = play(quizOf(1, { cards: 1 }), arrive, timeout, timeout);
  assert.deepEqual(quiz.standings(end).map(({ player }) => player), [0]);
});

Deno.test("the reveal shows the spread, the fastest right answer, the note and the ranking", () => {
  const answers = [answer(0, WRONG, 100), answer(1, RIGHT, 8000), answer(2, RIGHT, 4000)];
  const view = viewOf(play(quizOf(3), ...answers), 1);
  assert.equal(view.question.options[view.correct], "yes");
  assert.deepEqual(view.spread, [1, 0, 2, 0]);
  assert.deepEqual([view.fastest.name, view.fastest.elapsedMs], ["P2", 4000]);
  assert.equal(view.question.note, "Because");
  assert.deepEqual(view.top.map(({ name, gained }) => `${name} ${gained}`), [
    "P2 140",
    "P1 130",
    "P0 0",
  ]);
  assert.deepEqual([view.me.rank, view.me.gained], [2, 130]);
});

Deno.test("a question is read in the player's language, or else in the room's", () => {
  const state = quizOf(1, { lang: "en" });
  assert.deepEqual(viewOf(state, 0, "ar").question.options, ["أ", "ب", "صح", "ج"]);
  const { lang, options, category } = viewOf(state, 0, "fa").question;
  assert.deepEqual([lang, options, category.name], ["en", ["a", "b", "yes", "c"], "فضا"]);
});

Deno.test("a quiz ends after its last question, and ties share a place", () => {
  const answers = [answer(0, RIGHT), answer(1, RIGHT), answer(2, WRONG)];
  const revealed = play(quizOf(3, { cards: 1 }), ...answers);
  assert.equal(quiz.standings(revealed), null);
  assert.deepEqual(quiz.standings(play(revealed, timeout)).map(({ rank }) => rank), [1, 1, 3]);
});

Deno.test("the host ends an endless quiz once a question is played, and it counts", () => {
  const start = quizOf(2, { questions: "endless" });
  assert.equal(finish(0)(start).code, "wrong_phase");
  const second = play(start, answer(1, RIGHT), timeout, timeout, answer(0, RIGHT));
  assert.equal(finish(1)(second).code, "not_host");
  const standings = quiz.standings(play(second, finish(0)));
  assert.deepEqual(standings.map(({ player, score }) => [player, score]), [[1, 150], [0, 0]]);
});

Deno.test("a quiz of a set length cannot be ended early and still count", () => {
  assert.equal(finish(0)(play(quizOf(2), timeout)).code, "wrong_phase");
});

Deno.test("an endless quiz ends by itself after ten questions that no person answers", () => {
  let state = play(quizOf(2, { questions: "endless", cards: 20 }), become(1, { bot: true }));
  state = play(state, answer(0, RIGHT));
  while (state.phase !== "finished") state = play(state, answer(1, RIGHT), skipToNext);
  assert.equal(state.round, 11);
});

function skipToNext(state) {
  return timeout(state.phase === "question" ? timeout(state) : state);
}

Deno.test("a bot answers once, and is right only some of the time", () => {
  const [state, random] = [quizOf(2), seededRandom(1)];
  const right = range(200).filter(() => quiz.botMove(state, 1, random).option === RIGHT).length;
  assert.ok(right > 70 && right < 130, `${right} of 200`);
  assert.equal(quiz.botMove(play(state, answer(1, WRONG)), 1, random), null);
});

Deno.test("every answer of a large room is counted for the player who gave it", async () => {
  const choices = fc.uniqueArray(fc.tuple(fc.nat(999), fc.nat(3)), {
    selector: ([player]) => player,
    maxLength: 100,
  });
  await fc.assert(
    fc.property(choices, (given) => {
      const state = play(quizOf(1000), ...given.map((one) => answer(...one)), timeout);
      const optionOf = new Map(given);
      assert.deepEqual(state.scores, range(1000).map((n) => optionOf.get(n) === RIGHT ? 150 : 0));
      const spread = range(4).map((option) => given.filter((one) => one[1] === option).length);
      assert.deepEqual(viewOf(state).spread, spread);
    }),
    { seed: 1, numRuns: 20 },
  );
});

Deno.test("a view of 1,000 players is longer than one of ten only by its digits", () => {
  const sizes = (people) => {
    const asked = play(
      quizOf(people, { cards: 1 }),
      ...range(people - 1).map((n) => answer(n, RIGHT)),
    );
    return [asked, play(asked, timeout), play(asked, timeout, timeout)]
      .map((state) => JSON.stringify(viewOf(state, 3)).replace(/\d+/g, "0").length);
  };
  assert.deepEqual(sizes(1000), sizes(10));
});

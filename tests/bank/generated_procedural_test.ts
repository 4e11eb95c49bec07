import assert from "node:assert/strict";
import { GENERATORS } from "@/lib/bank/generated/mod.ts";
import { PUZZLES } from "@/lib/bank/generated/procedural/mod.ts";
import { draftsOf, type Puzzle } from "@/lib/bank/generated/procedural/puzzle.ts";
import { counted, DINARS } from "@/lib/bank/generated/procedural/words.ts";
import { SOLVERS } from "./generated_solvers.ts";

const questions = Object.keys(PUZZLES).flatMap((id) => GENERATORS[id]?.() ?? [])
  .map(({ template = "", ar, en, fa }) => {
    assert.ok(ar && en && fa);
    return { template, ar, en, fa };
  });

function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

Deno.test("every procedural answer is what a separate solver finds from the text", () => {
  const disagreements = questions
    .map(({ template, en }) => ({ ...en, found: SOLVERS[template]?.(numbersIn(en.text), en.text) }))
    .filter(({ answer, found }) => String(found) !== answer)
    .map(({ text, answer, found }) => `${text} says ${answer}, found ${found}`);
  assert.deepEqual(disagreements, []);
  assert.deepEqual(
    new Set(questions.map(({ template }) => template)),
    new Set(Object.keys(SOLVERS)),
  );
});

Deno.test("no wrong fraction is the right one in other terms", () => {
  const valueOf = (option: string): number =>
    numbersIn(option).reduce((top, bottom) => top / bottom);
  const fractions = questions.filter(({ en }) => en.answer.includes("/"));
  assert.ok(fractions.length > 0);
  for (const { en } of fractions) {
    assert.equal(new Set([en.answer, ...en.wrong].map(valueOf)).size, 4, en.text);
  }
});

Deno.test("the three languages give the same numbers in the same order", () => {
  for (const { ar, en, fa } of questions) {
    const [arabic, english, persian] = [ar, en, fa]
      .map(({ text, answer, wrong }) => numbersIn([text, answer, ...wrong].join(" ")));
    assert.deepEqual(arabic, english, en.text);
    assert.deepEqual(persian, english, en.text);
  }
});

Deno.test("picking the least, the greatest or a middle number is no better than 30%", () => {
  const numeric = questions.filter(({ en }) => /^\d+$/.test(en.answer));
  const byRank = Map.groupBy(
    numeric,
    ({ en }) => en.wrong.filter((wrong) => Number(wrong) < Number(en.answer)).length,
  );
  for (const [rank, { length }] of byRank) {
    assert.ok(length / numeric.length <= 0.3, `place ${rank}: ${length} of ${numeric.length}`);
  }
});

Deno.test("an Arabic noun takes the form that its number asks for", () => {
  assert.deepEqual(
    [3, 10, 11, 99, 100, 102, 105, 140].map((count) => counted(count, DINARS)[0]).join("، "),
    "3 دنانير، 10 دنانير، 11 دينارًا، 99 دينارًا، 100 دينار، 102 دينار، 105 دنانير، 140 دينارًا",
  );
  assert.throws(() => counted(2, DINARS), RangeError);
});

Deno.test("a puzzle that cannot fill its quota fails and does not repeat itself", () => {
  const narrow: Puzzle = {
    id: "narrow",
    quota: { 1: 3 },
    text: ["{n}", "{n}", "{n}"],
    explanation: ["-", "-", "-"],
    make: ({ between }) => ({ values: { n: between(1, 2) }, answer: 9, mistakes: [7, 8, 10] }),
  };
  assert.throws(() => draftsOf(narrow), /narrow is 1 short at level 1/);
});

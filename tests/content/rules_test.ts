import assert from "node:assert/strict";
import * as fc from "fast-check";
import { doubtAbout, LEAST_SAMPLE } from "@/lib/bank/answers/verdict.ts";
import { isApproved } from "@/lib/bank/question.ts";
import { isPlayable, Shelf } from "@/lib/bank/shelf.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { mixedCards } from "@/lib/bank/windows/mix.ts";
import { findUnseen } from "@/lib/bank/windows/draw.ts";
import { drawColumns } from "@/lib/board/cards.ts";
import { Picker } from "@/lib/bank/picker.ts";
import { contentOf, stateOf } from "@/lib/content/content.ts";
import { differences } from "@/lib/content/differences.ts";
import { contentFrom, formOf } from "@/lib/content/form.ts";
import { takeStep } from "@/lib/content/steps.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { LIBRARY } from "./support.ts";

const [PLACES] = LIBRARY.categories;
const [LIVE] = new Shelf(PLACES, LIBRARY.read(PLACES)).questions;
const EDITOR = { edits: true, reviews: false, marks: false };
const REVIEWER = { edits: false, reviews: true, marks: false };
const asking = (text) => ({ ...contentOf(LIVE), en: { ...LIVE.en, text } });

const anyStep = fc.oneof(
  fc.record({
    type: fc.constant("save"),
    content: fc.constantFrom("One?", "Two?").map(asking),
    to: fc.constantFrom("draft", "review", "published"),
  }),
  fc.constant({ type: "move", to: LIBRARY.categories[1] }),
  fc.record({ type: fc.constant("level"), difficulty: fc.constantFrom(...DIFFICULTIES) }),
  fc.record({
    type: fc.constantFrom(
      "submit",
      "approve",
      "return",
      "discard",
      "withdraw",
      "reinstate",
      "scored_only",
    ),
    note: fc.constant("Mend it"),
  }),
);

Deno.test("whatever an editor does, what is in play stays as it is", async () => {
  const turns = fc.array(fc.tuple(anyStep, fc.constantFrom(EDITOR, REVIEWER)), { maxLength: 20 });
  const played = (question) => isPlayable(question) && [contentOf(question), isApproved(question)];
  await fc.assert(
    fc.property(turns, (steps) => {
      let question = LIVE;
      for (const [step, powers] of steps) {
        const next = takeStep(question, step, powers);
        if (next instanceof Refusal) continue;
        assert.equal(next.revision, (question.revision ?? 0) + 1);
        assert.ok(!next.scoredOnly);
        if (powers === EDITOR) assert.deepEqual(played(next), played(question));
        else if (isPlayable(next) && next.en.text !== LIVE.en.text) assert.ok(isApproved(next));
        question = next;
      }
    }),
    { seed: 7, numRuns: 300 },
  );
});

Deno.test("a withdrawn question comes back through review, and new wording is a new version", () => {
  const gone = takeStep(LIVE, { type: "withdraw" }, REVIEWER);
  const back = takeStep(gone, { type: "reinstate" }, EDITOR);
  assert.deepEqual([gone, back].map(stateOf), ["withdrawn", "review"]);
  assert.equal(takeStep(back, { type: "approve" }, REVIEWER).version, 1);
  const changed = takeStep(LIVE, { type: "save", content: asking("New?"), to: "review" }, EDITOR);
  assert.equal(takeStep(changed, { type: "approve" }, REVIEWER).version, 2);
  assert.deepEqual(differences(LIVE, changed.change.content), [
    { field: "text", lang: "en", before: LIVE.en.text, after: "New?" },
  ]);
});

Deno.test("a question mended while it is out of play comes back as a new version", () => {
  const gone = takeStep(LIVE, { type: "withdraw" }, REVIEWER);
  const mended = takeStep(gone, { type: "save", content: asking("New?"), to: "review" }, EDITOR);
  assert.equal(takeStep(mended, { type: "approve" }, REVIEWER).version, 2);
});

Deno.test("a reviewer's level reaches the question in play, and the draft beside it", () => {
  const drafted = takeStep(LIVE, { type: "save", content: asking("New?"), to: "draft" }, EDITOR);
  const { difficulty, en, change } = takeStep(
    drafted,
    { type: "level", difficulty: "hard" },
    REVIEWER,
  );
  assert.deepEqual([difficulty, en], ["hard", LIVE.en]);
  assert.deepEqual(change, { state: "draft", content: { ...asking("New?"), difficulty: "hard" } });
});

Deno.test("the editor keeps the marks round a sum, and drops any that is left open", () => {
  const saved = (text) =>
    contentFrom(formOf({ ...LIVE, ar: { ...LIVE.ar, text } }), LIVE, { lang: "ar" }).ar.text;
  assert.equal(saved("كم \u206611 − 4\u2069؟"), "كم \u206611 − 4\u2069؟");
  assert.equal(saved("كم \u202e\u2066١١؟"), "كم 11؟");
});

Deno.test("a key looks wrong when most players agree on another option", () => {
  assert.deepEqual(doubtAbout("easy", [5, 2, 30, 3]), { kind: "key", option: 2 });
  assert.equal(doubtAbout("easy", [0, 0, LEAST_SAMPLE - 1, 0]), null);
  // Guesses spread evenly, and a near tie is within chance.
  assert.equal(doubtAbout("extreme_hard", [10, 10, 10, 10]), null);
  assert.equal(doubtAbout("very_hard", [17, 21, 1, 1]), null);
});

Deno.test("a level is off when the share of right answers is far from its own", () => {
  assert.deepEqual(doubtAbout("very_hard", [38, 1, 1, 0]), {
    kind: "too_easy",
    suggested: "very_easy",
  });
  assert.deepEqual(doubtAbout("very_easy", [18, 8, 7, 7]), { kind: "too_hard", suggested: "hard" });
  assert.equal(doubtAbout("medium_rel", [24, 6, 5, 5]), null);
});

Deno.test("taking the suggested level settles the doubt", async () => {
  const picks = fc.array(fc.nat(500), { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.property(fc.constantFrom(...DIFFICULTIES), picks, (level, counts) => {
      const suggested = doubtAbout(level, counts)?.suggested;
      if (suggested) assert.equal(doubtAbout(suggested, counts), null);
    }),
    { seed: 7 },
  );
});

Deno.test("a question kept for scored play is dealt there, and in no free mode", () => {
  const shelf = new Shelf(PLACES, [{ ...LIVE, scoredOnly: true }]);
  const random = seededRandom(1);
  const wish = { lang: "en", difficulty: "very_easy", difficulties: ["very_easy"], trail: [] };
  assert.equal([...mixedCards([shelf], wish, random)].flat().length, 1);
  const history = { returnsAt: () => 0, shownAt: () => 0 };
  assert.equal(findUnseen({ shelves: [shelf], history, now: 1 }, wish, random), null);
  assert.deepEqual([shelf.pool("en", "very_easy"), shelf.count("en")], [[], 0]);
});

Deno.test("the board keeps a player's question from a table that they sit at", () => {
  const lines = range(6).map((n) => ({
    ...LIVE,
    id: `q${n}`,
    fact: `q${n}`,
    author: n ? undefined : "sara",
  }));
  const dealTo = (...players) => {
    const picker = new Picker(seededRandom(1), () => 0);
    return drawColumns({ picker, lang: "en", players }, [new Shelf(PLACES, lines)], "classic");
  };
  assert.ok(dealTo("omar").some(({ prompt }) => prompt.id === "q0"));
  assert.equal(dealTo("omar", "sara").params.count, 1);
});

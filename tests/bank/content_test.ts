// The content check: every shipped question, written or generated.
import assert from "node:assert/strict";
import { type Question, questionLineSchema, type Wording } from "@/lib/bank/question.ts";
import { shippedLibrary } from "@/lib/bank/shipped.ts";
import { STREAMED } from "@/lib/bank/streamed.ts";
import {
  CARD_VALUES,
  DIFFICULTIES,
  DIFFICULTIES_OF_VALUE,
  type Difficulty,
  SUBJECTS,
} from "@/lib/bank/taxonomy.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { fold, foldWords } from "@/lib/text/fold.ts";

/** The questions that the adventure's 200 stages take of each difficulty. */
const STAGES_NEED: Record<Difficulty, number> = {
  very_easy: 10 * 5,
  easy_relative: 10 * 10,
  easy: 10 * 20,
  medium_easy: 20 * 30,
  medium_rel: 20 * 40,
  medium: 30 * 45,
  hard: 30 * 50,
  very_hard: 44 * 55,
  extreme_hard: 26 * 60,
};

const library = shippedLibrary();
const shelves = library.categories.map((category) => ({ category, lines: library.read(category) }));
const questions: Question[] = shelves.flatMap(({ category: { id, subject, origin }, lines }) =>
  lines.map((line) => ({ ...line, category: id, subject, origin, audience: "adult" as const }))
);
/** Charades are acted out: they have no options, and share their prompts. */
const acted = shelves.filter(({ category }) => category.kind === "charades")
  .map(({ category }) => category.id);
const asked = questions.filter(({ category }) => !acted.includes(category));
const wordings = asked.flatMap((question) =>
  LANGS.flatMap((lang) => {
    const wording = question[lang];
    return wording ? [{ ...wording, question, lang, name: `${question.id} (${lang})` }] : [];
  })
);
/** What counts towards the targets: four options in Arabic, with no outside service. */
const arabic = asked.filter(({ ar, category }) => ar?.wrong.length === 3 && !STREAMED[category]);

function assertNone(faults: string[]): void {
  assert.ok(faults.length === 0, `${faults.length} at fault:\n${faults.join("\n")}`);
}

function assertAtLeast(least: number, items: unknown[], what: string): void {
  assert.ok(items.length >= least, `${what}: ${items.length}, wanted ${least}`);
}

/** The groups of more than one item with the same key. */
function repeats<T>(items: T[], keyOf: (item: T) => string): T[][] {
  return [...Map.groupBy(items, keyOf).values()].filter((group) => group.length > 1);
}

function contains(text: string, answer: string): boolean {
  const words = foldWords(answer).join(" ");
  return words !== "" && ` ${foldWords(text).join(" ")} `.includes(` ${words} `);
}

function isLongest({ answer, wrong }: Wording): boolean {
  return wrong.every((option) => option.length < answer.length);
}

/** The card values at which a category has fewer than nine questions in a language. */
function thinValues(id: string, lang: Lang): number[] {
  const own = questions.filter((question) => question.category === id && question[lang]);
  return CARD_VALUES.filter((value) =>
    own.filter(({ difficulty }) => DIFFICULTIES_OF_VALUE[value].includes(difficulty)).length < 9
  );
}

function fullCategories(lang: Lang): string[] {
  return library.categories.map(({ id }) => id).filter((id) => thinValues(id, lang).length === 0);
}

Deno.test("every question fits the schema", () => {
  const lines = shelves.flatMap(({ lines }) => lines);
  assertNone(
    lines.filter((line) => !questionLineSchema.safeParse(line).success).map(({ id }) => id),
  );
});

Deno.test("no two questions or categories share an id", () => {
  for (const items of [questions, library.categories] as { id: string }[][]) {
    assertNone(repeats(items, ({ id }) => id).flat().map(({ id }) => id));
  }
});

Deno.test("no question is asked twice", () => {
  const twins = repeats(
    wordings,
    ({ lang, text, question }) =>
      JSON.stringify([
        lang,
        fold(text).replace(/[^\p{L}\p{N}\p{Sm}]+/gu, " ").trim(),
        question.media,
      ]),
  );
  assertNone(twins.map((group) => group.map(({ name }) => name).join(" = ")));
});

Deno.test("every question has four different options and an explanation", () => {
  const faulty = wordings.filter(({ answer, wrong, accepted = [], explanation }) =>
    wrong.length !== 3 || new Set([answer, ...wrong].map(fold)).size !== 4 || !explanation ||
    wrong.some((option) => accepted.map(fold).includes(fold(option)))
  );
  assertNone(faulty.map(({ name, answer, wrong }) => `${name}: ${[answer, ...wrong].join(" | ")}`));
});

Deno.test("a text holds its answer only when it lists all the options", () => {
  const faulty = wordings.filter(({ question, text, answer, wrong }) =>
    question.tags?.includes("lists-options")
      ? ![answer, ...wrong].every((option) =>
        foldWords(text).join("").includes(foldWords(option).join(""))
      )
      : contains(text, answer)
  );
  assertNone(faulty.map(({ name, text, answer }) => `${name}: ${text} → ${answer}`));
});

Deno.test("no file that is shown before the reveal is named after the answer", () => {
  const faulty = wordings.filter(({ question: { media = {} }, answer }) =>
    [media.picture, media.shape, media.audio, media.video]
      .some((file) => file && contains(decodeURI(file.src), answer))
  );
  assertNone(faulty.map(({ name }) => name));
});

Deno.test("the longest option is right at most 35% of the time", () => {
  for (const [group, own] of Map.groupBy(wordings, (w) => `${w.question.origin} (${w.lang})`)) {
    const share = own.filter(isLongest).length / own.length;
    assert.ok(share <= 0.35, `${group}: ${share}`);
  }
});

Deno.test("every category has nine questions for each card value in its main language", () => {
  const faults = shelves.filter(({ category }) => !STREAMED[category.id]).flatMap(
    ({ category: { id, group } }) => {
      const thin = thinValues(id, group === "iran" ? "fa" : "ar");
      return thin.length > 0 ? [`${id}: ${thin.join(", ")}`] : [];
    },
  );
  assertNone(faults);
});

Deno.test("a streamed category has at least 45 clips", () => {
  for (const { category, lines } of shelves.filter(({ category }) => STREAMED[category.id])) {
    assertAtLeast(45, lines, category.id);
  }
});

Deno.test("the board has 65 full categories in Arabic, and 30 in English and Persian", () => {
  const inArabic = fullCategories("ar");
  const inPersian = fullCategories("fa");
  assertAtLeast(65, inArabic, "Arabic");
  assertAtLeast(30, fullCategories("en").filter((id) => inPersian.includes(id)), "translated");
  const full = library.categories.filter(({ id }) => inArabic.includes(id));
  assertAtLeast(12, full.filter(({ group }) => group === "screen"), "series and films");
  assertAtLeast(1, full.filter(({ kind }) => kind === "charades"), "charades");
  assertAtLeast(1, full.filter(({ id, kind }) => kind === "listening" && !STREAMED[id]), "offline");
});

Deno.test("6,000 Arabic questions are written, 400 in each subject, 2,000 translated", () => {
  const written = arabic.filter(({ origin }) => origin === "written");
  assertAtLeast(6000, written, "written");
  assertAtLeast(2000, written.filter(({ en, fa }) => en && fa), "translated");
  for (const subject of SUBJECTS) {
    assertAtLeast(400, written.filter((question) => question.subject === subject), subject);
  }
});

Deno.test("600 more are written for Persian players", () => {
  assertAtLeast(600, asked.filter(({ origin, ar, fa }) => origin === "written" && fa && !ar), "fa");
});

Deno.test("the bank holds 16,000 Arabic questions, at most 4,000 of them procedural", () => {
  assertAtLeast(16_000, arabic, "Arabic");
  const procedural = arabic.filter(({ origin }) => origin === "procedural");
  assert.ok(procedural.length <= 4000, `procedural: ${procedural.length}`);
  const generated = arabic.filter(({ origin }) => origin !== "written");
  assertNone(generated.filter(({ en, fa }) => !en || !fa).map(({ id }) => id));
});

Deno.test("each difficulty holds 600, and a fifth more than the stages need", () => {
  for (const difficulty of DIFFICULTIES) {
    const least = Math.max(600, STAGES_NEED[difficulty] * 1.2);
    assertAtLeast(least, arabic.filter((q) => q.difficulty === difficulty), difficulty);
  }
});

Deno.test("no template gives more than 4% of the bank", () => {
  const generated = arabic.filter(({ origin }) => origin !== "written");
  for (const [template, { length }] of Map.groupBy(generated, ({ template }) => template)) {
    assert.ok(template && length <= arabic.length * 0.04, `${template}: ${length}`);
  }
});

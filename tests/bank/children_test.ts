// The content check of the children's bank.
import assert from "node:assert/strict";
import { Bank } from "@/lib/bank/bank.ts";
import { childQuestions } from "@/lib/bank/children/mod.ts";
import { allowedPictures, picture } from "@/lib/bank/children/pictures.ts";
import { exportLines } from "@/lib/bank/export.ts";
import { promptOf, showPrompt } from "@/lib/bank/prompt.ts";
import { type Question, questionLineSchema } from "@/lib/bank/question.ts";
import { shippedLibrary } from "@/lib/bank/shipped.ts";
import { CHILD_BANDS, CHILD_SUBJECTS, DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { fold, foldWords } from "@/lib/text/fold.ts";
import { art } from "@/tools/assets/art.ts";
import { BY_EYE, rightOptions } from "./children_solvers.ts";

const bank = new Bank(shippedLibrary());
const shelves = await Promise.all(
  CHILD_BANDS.flatMap((band) => CHILD_SUBJECTS.map((subject) => bank.childShelf(band, subject))),
);
const questions = shelves.flatMap((shelf) => shelf.questions);
const wordings = questions.flatMap((question) =>
  LANGS.filter((lang) => question[lang]).map((lang) => ({
    ...question[lang],
    question,
    lang,
    id: `${question.id} (${lang})`,
  }))
);

const picturesOf = (question: Question) => question.media?.pictures ?? {};
const isTranslated = ({ en, fa }: Question): boolean => Boolean(en && fa);
const isWritten = ({ origin }: Question): boolean => origin === "written";

function assertNone(faulty: { id: string }[]): void {
  assert.deepEqual(faulty.map(({ id }) => id), []);
}

function assertAtLeast(least: number, items: unknown[], what: string): void {
  assert.ok(items.length >= least, `${what}: ${items.length}, wanted ${least}`);
}

function repeats<T>(items: T[], keyOf: (item: T) => string): T[] {
  return [...Map.groupBy(items, keyOf).values()].filter((group) => group.length > 1).flat();
}

Deno.test("children have 4,000 Arabic questions: 1,000 written, half translated, most for Juniors", () => {
  assertNone(questions.filter(({ ar }) => !ar));
  assertAtLeast(4000, questions, "all");
  assertAtLeast(1000, questions.filter(isWritten), "written");
  assertAtLeast(questions.length / 2, questions.filter(isTranslated), "translated");
  const { babys, kids, juniors } = Object.groupBy(questions, ({ audience }) => audience);
  assert.ok(juniors.length > Math.max(babys.length, kids.length));
});

Deno.test("each band has 60 on every subject, 40 of them translated, from easy to hard", () => {
  assert.equal(shelves.length, 24);
  for (const { category: { id, audience, subject }, questions } of shelves) {
    assertAtLeast(60, questions, id);
    assertAtLeast(40, questions.filter(isTranslated), `${id}, translated`);
    assertNone(questions.filter((one) => one.audience !== audience || one.subject !== subject));
    for (const from of [0, 3, 6]) {
      const third = DIFFICULTIES.slice(from, from + 3);
      assertAtLeast(
        8,
        questions.filter(({ difficulty }) => third.includes(difficulty)),
        `${id}, ${third}`,
      );
    }
  }
});

Deno.test("feelings and safety are all written, and only what a template made is not", () => {
  assertNone(
    questions.filter((one) => ["feelings", "safety"].includes(one.subject) && !isWritten(one)),
  );
  assertNone(questions.filter((one) => isWritten(one) === Boolean(one.template)));
  for (const [template, { length }] of Map.groupBy(questions, ({ template }) => template)) {
    assert.ok(!template || length <= questions.length * 0.02, `${template}: ${length}`);
  }
});

Deno.test("every child's question fits the schema, has an id of its own and is asked once", () => {
  assertNone(
    questions.filter(({ category: _c, subject: _s, audience: _a, origin: _o, ...line }) =>
      !questionLineSchema.safeParse(line).success
    ),
  );
  assertNone(repeats(questions, ({ id }) => id));
  assertNone(repeats(wordings, ({ lang, text, answer, question }) => {
    const { memorise, prompt, options } = picturesOf(question);
    return JSON.stringify([
      question.audience,
      lang,
      fold(text),
      options?.[0] ?? answer,
      memorise,
      prompt,
    ]);
  }));
});

Deno.test("generated questions are the same on every reading, under ids that stay", () => {
  assert.deepEqual(childQuestions("kids-colours"), childQuestions("kids-colours"));
  assert.equal(
    questions.find(({ id }) => id === "babys-numbers-jd95q49q0r")?.en.text,
    "Where is the number 3?",
  );
});

Deno.test("Babys get a short prompt and a picture for each of two or three options", () => {
  assertNone(wordings.filter(({ question, text, wrong }) =>
    question.audience === "babys" &&
    (![1, 2].includes(wrong.length) || !picturesOf(question).options ||
      text.split(" ").length > 14 || /[\d][+×=−]|[«»()]/.test(text))
  ));
});

Deno.test("Babys have 20 on every subject that need no words", () => {
  for (
    const { category, questions } of shelves.filter(({ category }) => category.audience === "babys")
  ) {
    assertAtLeast(20, questions.filter((one) => picturesOf(one).wordless), category.id);
  }
  assertNone(questions.filter((one) => {
    const { wordless, options, prompt, memorise } = picturesOf(one);
    return wordless && !(options && (prompt || memorise));
  }));
});

Deno.test("Kids and Juniors get four options and an explanation of one line", () => {
  assertNone(
    wordings.filter(({ question, wrong, explanation }) =>
      question.audience !== "babys" &&
      (wrong.length !== 3 || !explanation || explanation.length > 140)
    ),
  );
});

Deno.test("options differ, and each picture is the one that its option names", () => {
  assertNone(
    wordings.filter(({ answer, wrong }) =>
      new Set([answer, ...wrong].map(fold)).size <= wrong.length
    ),
  );
  assertNone(wordings.filter(({ question, lang, answer, wrong }) => {
    const names = picturesOf(question).options?.map((art) =>
      picture(art).name[LANGS.indexOf(lang)]
    );
    return names && fold(names.join()) !== fold([answer, ...wrong].join());
  }));
});

Deno.test("an answer in words is not in its question", () => {
  assertNone(
    wordings.filter(({ question, text, answer }) =>
      question.origin !== "procedural" && !picturesOf(question).options &&
      ` ${foldWords(text).join(" ")} `.includes(` ${foldWords(answer).join(" ")} `)
    ),
  );
});

Deno.test("the length of a written option does not tell whether it is right", () => {
  const read = wordings.filter(({ question }) =>
    isWritten(question) && question.audience !== "babys"
  );
  for (
    const [group, own] of Map.groupBy(read, ({ question, lang }) => `${question.subject} (${lang})`)
  ) {
    if (own.length < 50) continue;
    // How often a guesser is right who always takes the longest, or the second longest, and so on.
    for (const rank of [0, 1, 2, 3]) {
      const wins = own.map(({ answer, wrong }) => {
        const lengths = [answer, ...wrong].map(({ length }) => length).sort((a, b) => b - a);
        return lengths[rank] === answer.length
          ? 1 / lengths.filter((one) => one === answer.length).length
          : 0;
      });
      const share = wins.reduce((sum, win) => sum + win) / own.length;
      assert.ok(share <= 0.35, `${group}, rank ${rank}: ${share}`);
    }
  }
});

Deno.test("a second solver finds each procedural answer, and no other right option", () => {
  const made = questions.filter(({ origin, template }) =>
    origin === "procedural" && !BY_EYE.includes(template)
  );
  assertAtLeast(2500, made, "solved");
  assertNone(made.filter((one) => rightOptions(one, (art) => picture(art).name[1]).join() !== "0"));
});

Deno.test("safety advice gives no telephone number", () => {
  assertNone(
    wordings.filter(({ question, text, answer, wrong, explanation }) =>
      question.subject === "safety" && /\d{3}/.test([text, answer, ...wrong, explanation].join(" "))
    ),
  );
});

Deno.test("every picture is on the allow-list, which is fit for children and is built", () => {
  const allowed = allowedPictures().map(({ art }) => art);
  assertNone(questions.filter((one) => {
    const { memorise = [], prompt = [], options = [] } = picturesOf(one);
    return [...memorise, ...prompt, ...options].some((art) => !allowed.includes(art));
  }));
  const unfit =
    /\b(pistol|knife|dagger|swords|bomb|axe|bow|beer|wine|cocktail|tumbler|sake|clinking|cork|cigarette|middle|poo|kiss\w*|couple|love|wedding|bikini|lip|skull|ghost|zombie|vampire|ogre|goblin|horns|coffin|headstone|blood|syringe|slot|joker|pig|bacon)\b/;
  assert.deepEqual(allowed.filter((art) => unfit.test(art)), []);
  const built = art();
  assert.deepEqual(allowed.filter((art) => !built.has(`/art/${art}.svg`)), []);
});

Deno.test("no children's category is given where an adult's is asked for", async () => {
  const adult = [...await bank.shelves(), ...await bank.offered("ar")];
  assertNone(adult.map(({ category }) => category).filter(({ audience }) => audience));
  for (const { category } of shelves) assert.equal(await bank.shelf(category.id), null);
  assert.equal((await bank.everyShelf()).length, (await bank.shelves()).length + 24);
});

Deno.test("an export gives the audience and the pictures, and a prompt keeps back the options'", () => {
  const question = questions.find(({ template }) => template === "babys-gone");
  const { audience, origin, media } = JSON.parse(exportLines(question)[0]);
  assert.deepEqual([audience, origin, media], ["babys", "procedural", question.media]);
  const { pictures } = showPrompt(promptOf(question), "ar", false).media;
  assert.deepEqual([pictures.prompt, pictures.options], [picturesOf(question).prompt, undefined]);
});

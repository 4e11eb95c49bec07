import assert from "node:assert/strict";
import type { Category } from "@/lib/bank/category.ts";
import type { Question } from "@/lib/bank/question.ts";
import { fits, type Search, searchFor, type Slot } from "@/lib/pictures/search.ts";
import type { Hit } from "@/lib/pictures/source.ts";
import { category } from "./support/world.ts";

const LION: Question = {
  id: "lion",
  fact: "lion",
  difficulty: "easy",
  category: "animals",
  subject: "nature",
  audience: "adult",
  origin: "written",
  ar: { text: "ما الحيوان الذي يُسمّى ملك الغابة؟", answer: "الأسد", wrong: [] },
  en: { text: "Which animal is called the king of the jungle?", answer: "Lion", wrong: [] },
};

function search(
  slot: Slot,
  more: Partial<Question> = {},
  filing: Partial<Category> = {},
): Search | null {
  return searchFor({ ...LION, ...more }, category("animals", filing), slot);
}

function hit(title: string, fileName?: string): Hit {
  return { title, fileName, locate: () => Promise.resolve(null) };
}

Deno.test("a question's picture is sought by its text or iq, and only the answer's by the answer", () => {
  assert.deepEqual(search("picture")?.words, {
    ar: "الحيوان ملك الغابة",
    en: "animal king jungle",
  });
  assert.deepEqual(search("picture", { iq: "Savanna" })?.words, { ar: "Savanna", en: "Savanna" });
  assert.deepEqual(search("answerPicture", { iq: "Savanna" })?.words, { ar: "الأسد", en: "Lion" });
});

Deno.test("search operators in iq do not reach a service", () => {
  assert.equal(
    search("picture", { iq: 'insource:/x/ "dune" -sand' })?.words.en,
    "insource x dune sand",
  );
});

const NEVER: Record<string, [Partial<Question>, Partial<Category>]> = {
  "an audio question": [{ media: { audio: { src: "/media/a.wav" } } }, {}],
  "anime": [{}, { group: "anime" }],
  "a religious subject": [{ subject: "religion" }, {}],
  "a religious group": [{}, { group: "islam" }],
  "Islamic history": [{}, { id: "islamic-history" }],
  "children": [{ audience: "kids" }, {}],
};
for (const [name, [question, filing]] of Object.entries(NEVER)) {
  Deno.test(`nothing is sought for ${name}, even with iq`, () => {
    assert.equal(search("picture", { ...question, iq: "Savanna" }, filing), null);
    assert.equal(search("answerPicture", { ...question, iq: "Savanna" }, filing), null);
  });
}

Deno.test("a question's own picture comes before any search", () => {
  const own = { src: "/media/own.svg" };
  assert.equal(search("picture", { media: { picture: own } }), null);
  assert.equal(search("answerPicture", { media: { answerPicture: own } }), null);
  assert.notEqual(search("answerPicture", { media: { picture: own } }), null);
});

Deno.test("a host's or an imported question is searched only if it has words for that", () => {
  assert.equal(search("picture", { origin: "imported" }), null);
  assert.equal(search("picture", { origin: "host" }), null);
  assert.equal(search("answerPicture", { origin: "host" }), null);
  assert.equal(search("picture", { origin: "host", iq: "Savanna" })?.words.en, "Savanna");
});

Deno.test("a number has no answer picture", () => {
  const wording = { text: "How many legs has a lion?", answer: "4", wrong: [] };
  assert.equal(search("answerPicture", { ar: wording, en: wording }), null);
});

Deno.test("a hit must be about the words, and must not name the answer in any language", () => {
  const { secrets } = search("picture") ?? assert.fail();
  const verdicts = (words: string, hits: Hit[]): boolean[] =>
    hits.map((one) => fits(one, words, secrets));
  assert.deepEqual(
    verdicts("animal king jungle", [hit("Jungle"), hit("Lion"), hit("Panthera"), hit("")]),
    [true, false, false, false],
  );
  assert.deepEqual(
    verdicts("Savanna", [
      hit("سافانا", "Savanna_at_dusk.jpg"),
      hit("Savanna", "Two_lions.jpg"),
      hit("أسد", "Savanna.jpg"),
    ]),
    [true, false, false],
  );
});

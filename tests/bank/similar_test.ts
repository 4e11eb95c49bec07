import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Bank } from "@/lib/bank/bank.ts";
import { planImport } from "@/lib/bank/import/shared.ts";
import { searchBank } from "@/lib/bank/search/search.ts";
import { shippedLibrary } from "@/lib/bank/shipped.ts";
import { compare, read } from "@/lib/bank/similar/compare.ts";
import { comparePairs, readPairs } from "@/lib/bank/similar/pairs.ts";
import { rememberDecision, similarTo } from "@/lib/bank/similar/similar.ts";
import { suspectsOn } from "@/lib/bank/similar/survey.ts";
import { submit } from "@/lib/factory/submit.ts";
import { systemClock } from "@/lib/platform/clock.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { read as readFile } from "./import_support.ts";

const bank = new Bank(shippedLibrary());
const asked = (line) => {
  const [text, answer] = line.split(" = ");
  return read({ text, answer });
};
const level = (a, b) => compare(asked(a), asked(b));
const bytes = (text) => new TextEncoder().encode(text);

Deno.test("one question in other words is high", () => {
  assert.equal(level("متى افتُتِحت قناة السويس؟", "في أي عام افتتحت قناه السويس"), "high");
  assert.equal(level("ما هي فوائد التمر؟", "ما أهمية التمر؟"), "high");
  assert.equal(level("Who wrote Hamlet?", "Who is the author of Hamlet?"), "high");
  assert.equal(level("پایتخت ژاپن چیست؟", "پايتخت ژاپن كدام شهر است؟"), "high");
});

Deno.test("the same wording about another country, number or thing is low", () => {
  const pairs = [
    ["النيجر", "نيجيريا"],
    ["سلوفاكيا", "سلوفينيا"],
    ["مالي", "ماليزيا"],
    [
      "أيرلندا",
      "آيسلندا",
    ],
    ["كوريا الشمالية", "كوريا الجنوبية"],
    ["غينيا", "غانا"],
    ["النمسا", "أستراليا"],
  ];
  for (const frame of ["ما عاصمة #؟", "ما اللغة الرسمية التي يتحدث بها معظم سكان #؟"]) {
    for (const names of pairs) {
      assert.equal(level(...names.map((name) => frame.replace("#", name))), "low", names.join());
    }
  }
  assert.equal(level("في أي قارة تقع كينيا؟ = أفريقيا", "في أي قارة تقع غانا؟ = أفريقيا"), "low");
  assert.equal(level("من فاز بكأس العالم 2010؟", "من فاز بكأس العالم 2014؟"), "low");
  assert.equal(level("كم 8 − 3؟ = 5", "كم 3 − 8؟ = -5"), "low");
  assert.equal(level("أين بُني برج إيفل؟", "متى بُني برج إيفل؟"), "low");
});

Deno.test("answers and facts count as well as words", () => {
  assert.equal(level("ما عاصمة فرنسا؟ = باريس", "باريس عاصمة أي دولة؟ = فرنسا"), "high");
  assert.equal(level("ما عاصمة فرنسا؟ = باريس", "مدريد عاصمة أي دولة؟ = إسبانيا"), "low");
  assert.equal(level("ما عاصمة تركيا؟ = أنقرة", "ما هي عاصمة تركيا؟ = إسطنبول"), "medium");
  const [one, other] = [{ text: "أ", fact: "f" }, { text: "ب", fact: "f" }].map(read);
  assert.equal(compare(one, other), "high");
  const [flag, another] = ["a", "b"].map((shows) => read({ text: "علم أي دولة هذا؟", shows }));
  assert.equal(compare(flag, another), "low");
});

Deno.test("a question is high against itself, and the order of two never matters", async () => {
  const lines = (await bank.shelf("capitals")).questions.concat(
    (await bank.shelf("space")).questions,
  );
  const text = fc.oneof(
    fc.constantFrom(...lines.map(({ ar }) => `${ar.text} = ${ar.answer}`)),
    fc.string({ unit: "grapheme" }),
  );
  await fc.assert(
    fc.property(text, text, (a, b) => level(a, a) === "high" && level(a, b) === level(b, a)),
    { seed: 7, numRuns: 500 },
  );
});

Deno.test("a file of pairs gets one level a row, with the bank's answers for a turned question", async () => {
  const file = "\ufeffid;question2;question1\r\n1;ما عاصمة فرنسا؟;باريس هي عاصمة أي دولة؟\r\n" +
    '2;"ما عاصمة فرنسا؟";ما عاصمة إيطاليا؟\r\n3;;\r\n4;أين تقع مسقط؟;ما موقع مسقط؟\r\n';
  const levels = comparePairs(await bank.shelves(), readPairs(bytes(file)));
  assert.deepEqual(levels.map((one) => one === "low"), [false, true, true, false]);
  assert.equal(readPairs(bytes("just a line")).code, "not_pairs");
});

Deno.test("a reviewer's decision on a pair is remembered, and a sibling is no match", async () => {
  using kv = await Deno.openKv(":memory:");
  const candidate = { id: "new", lang: "ar", text: "ما هي عاصمة اليابان", answer: "طوكيو" };
  const ids = async (more) =>
    (await similarTo({ kv, bank }, { ...candidate, ...more })).map(({ question }) => question.id);
  const [{ question, level }] = await similarTo({ kv, bank }, candidate);
  assert.equal(level, "high");
  assert(!(await ids({ fact: question.fact })).includes(question.id));
  assert(!(await ids({ audience: "kids" })).includes(question.id));
  const commit = kv.atomic();
  rememberDecision(commit, question.id, "new", "distinct");
  await commit.commit();
  assert(!(await ids()).includes(question.id));
  assert((await ids({ id: "another" })).includes(question.id));
});

Deno.test("an import holds what the bank or its own file already asks, and drops nothing", async () => {
  const { accepted } = await readFile(
    "Question,Answer\nما هي عاصمة اليابان؟,طوكيو\nما لون باب بيت جدتي؟,أزرق\nما هو لون باب بيت جدتي,الأزرق",
  );
  const [{ lines, likenesses }] = await planImport(bank, accepted, "Mine");
  assert.deepEqual(lines.map(({ review }) => review), ["review", undefined, "review"]);
  assert.deepEqual(likenesses.map(({ level }) => level), ["high", "high"]);
});

Deno.test("a player's reworded question is taken, and marked as familiar", async () => {
  using kv = await Deno.openKv(":memory:");
  const services = { kv, bank, clock: systemClock, settings: parseSettings({}) };
  const send = (text, answer) =>
    submit(services, { playerId: "p", address: "a" }, {
      lang: "ar",
      category: "space",
      text,
      answer,
      wrong: ["أ", "ب", "ج"],
      source: "",
    });
  assert.equal((await send("اذكر اسم عاصمة دولة اليابان", "طوكيو")).isFamiliar, true);
  assert.equal((await send("ما لون باب بيت جدتي؟", "أزرق")).isFamiliar, undefined);
});

Deno.test("the shipped bank holds no high pair in Arabic", async () => {
  const suspects = await Array.fromAsync(suspectsOn(await bank.everyShelf(), { langs: ["ar"] }));
  const high = suspects.filter(({ level }) => level === "high");
  assert.deepEqual(high.map(({ questions }) => questions.map(({ id }) => id)), []);
});

Deno.test("search folds Arabic, needs every word, filters and pages", async () => {
  const find = (text, more) =>
    searchBank(bank, { text, lang: "ar", offset: 0, limit: 500, ...more });
  const all = await find("الإسكندريّة");
  assert(all.total > 3 && all.questions.length === all.total);
  assert.deepEqual(await find("اسكندريه"), all);
  assert.deepEqual(
    (await find("اسكندريه", { offset: 1, limit: 2 })).questions,
    all.questions.slice(1, 3),
  );
  const both = await find("منارة الاسكندرية");
  assert(both.total > 0 && both.total < all.total);
  const [first] = all.questions;
  assert.deepEqual((await find(first.id)).questions, [first]);
  assert.equal((await find("اسكندريه", { keep: ({ id }) => id === first.id })).total, 1);
  assert.equal((await find("ضضضضض")).total, 0);
});

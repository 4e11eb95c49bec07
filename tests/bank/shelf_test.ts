import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Picker } from "@/lib/bank/picker.ts";
import { countsOf, questionOn, Shelf } from "@/lib/bank/shelf.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { ONE_CATEGORY } from "./mine_support.ts";

const [CATEGORY] = ONE_CATEGORY.categories;
const FILING = { id: "one", fact: "one", difficulty: "easy" } as const;
const PLAIN = { noNullPrototype: true };

const text = fc.string({ unit: "binary", minLength: 1 });
const wording = fc.record(
  { text, answer: text, wrong: fc.array(text), accepted: fc.array(text), explanation: text },
  { requiredKeys: ["text", "answer", "wrong"], ...PLAIN },
);
const wordings = fc.record({ ar: wording, en: wording, fa: wording }, {
  requiredKeys: [],
  ...PLAIN,
});

Deno.test("a shelf gives back any wordings whole, also to a spread and a clone", async () => {
  await fc.assert(fc.property(fc.array(wordings), (all) => {
    const lines = all.map((some) => ({ ...FILING, ...some }));
    const wanted = lines.map((line) => questionOn(CATEGORY, line));
    const { questions } = new Shelf(CATEGORY, lines);
    assert.deepEqual(questions.map((question) => ({ ...question })), wanted);
    assert.deepEqual(structuredClone(questions), wanted);
  }));
});

Deno.test("a shelf's approved view holds no second copy of its questions", () => {
  const en = { text: "The red planet?", answer: "Mars", wrong: [] };
  const shelf = new Shelf(CATEGORY, [{ ...FILING, en, approved: true }, { ...FILING, en }]);
  assert.equal(shelf.approvedOnly.questions, shelf.questions);
  assert.deepEqual([shelf.count("en"), shelf.approvedOnly.count("en")], [2, 1]);
});

Deno.test("counting questions decodes no wording", () => {
  const line = {
    ...FILING,
    get en(): never {
      throw new Error("decoded");
    },
  };
  assert.deepEqual(countsOf([line]), { ar: 0, en: 1, fa: 0 });
});

Deno.test("a pick among questions seen equally lately looks into only one", () => {
  const pool = range(200).map((n) => ({ fact: `fact-${n}` }));
  let looks = 0;
  assert.ok(new Picker(seededRandom(1), () => 0.5).pick([pool], () => ++looks > 0));
  assert.equal(looks, 1);
});

import assert from "node:assert/strict";
import { Bank } from "@/lib/bank/bank.ts";
import { exportLines } from "@/lib/bank/export.ts";
import type { Entry } from "@/lib/bank/import/row.ts";
import { createCategory, deleteCategory, renameCategory } from "@/lib/bank/mine/categories.ts";
import { MAX_OWN_CATEGORIES, MAX_OWN_QUESTIONS } from "@/lib/bank/mine/limits.ts";
import { acceptPreview, findPreview, startPreview } from "@/lib/bank/mine/preview.ts";
import {
  addQuestions,
  deleteQuestion,
  newQuestionId,
  saveQuestion,
} from "@/lib/bank/mine/questions.ts";
import { sheetRows, templateRows, templateWorkbook, toCsv } from "@/lib/bank/mine/sheet.ts";
import { Picker } from "@/lib/bank/picker.ts";
import { readUpload, stageUpload, uploadsOf } from "@/lib/bank/uploads/uploads.ts";
import { drawColumns } from "@/lib/board/cards.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { at, range } from "@/lib/platform/list.ts";
import { read } from "./import_support.ts";
import {
  bankServices,
  codeOf,
  granted,
  newCategory,
  ONE_CATEGORY,
  picture,
} from "./mine_support.ts";

function entry(text: string, more: Partial<Entry> = {}): Entry & { lang: "ar" } {
  return { text, answer: "نعم", wrong: [], ...more, lang: "ar" };
}

function upload(
  text: string,
  categoryId: string | null = null,
): Parameters<typeof startPreview>[1] {
  const bytes = new TextEncoder().encode(text);
  return { playerId: "host", bytes, fileName: "Quiz.csv", lang: "en", categoryId };
}

Deno.test("a host's category is offered first, to them alone, in every language", async () => {
  using services = await bankServices();
  const { kv, bank } = services;
  const claim = await newCategory(kv);
  const offered = async (player?: string): Promise<string[]> =>
    (await bank.offered("en", player)).map(({ category }) => category.id);
  assert.deepEqual(await offered("host"), ["space"]);
  await saveQuestion(kv, claim, newQuestionId(1), entry("هل؟"));
  assert.deepEqual(await offered("host"), [claim.categoryId, "space"]);
  assert.deepEqual([await offered("guest"), await offered()], [["space"], ["space"]]);
  assert.equal((await new Bank(ONE_CATEGORY, kv).shelf(claim.categoryId))?.count("fa"), 1);
  assert.equal(await bank.shelf("x".repeat(3000)), null);
});

Deno.test("knowing a category's id gives no right to change it", async () => {
  using services = await bankServices();
  const { kv } = services;
  const thief = { ...await newCategory(kv), playerId: "guest" };
  const outcomes = await Promise.all([
    renameCategory(kv, thief, { name: "Mine" }),
    deleteCategory(kv, thief),
    saveQuestion(kv, thief, newQuestionId(1), entry("هل؟")),
    deleteQuestion(kv, thief, newQuestionId(1)),
    addQuestions(services, thief, [entry("هل؟")]),
    startPreview(services, { ...upload("Question,Answer\nq,a", thief.categoryId), ...thief }),
  ]);
  assert.deepEqual(outcomes.map(codeOf), outcomes.map(() => "not_found"));
});

Deno.test("questions saved together all count, and one saved twice counts once", async () => {
  using services = await bankServices();
  const { kv, bank } = services;
  const claim = await newCategory(kv);
  const ids = range(10).map((n) => newQuestionId(n));
  await Promise.all([...ids, ...ids].map((id) => saveQuestion(kv, claim, id, entry(id))));
  const shelf = await bank.shelf(claim.categoryId);
  assert.deepEqual(shelf?.questions.map(({ id }) => id), ids);
});

Deno.test("six questions fill a column, each at its own value where it can be", async () => {
  using services = await bankServices();
  const { kv, bank, random } = services;
  const claim = await newCategory(kv);
  const deal = async (): Promise<ReturnType<typeof drawColumns>> => {
    const shelves = await bank.own("host");
    return drawColumns({ lang: "en", picker: new Picker(random, () => 0) }, shelves, "classic");
  };
  await addQuestions(services, claim, [
    ...range(3).map((n) => entry(`plain ${n}`)),
    entry("hardest", { difficulty: "very_hard" }),
    entry("waits", { needsPicture: true }),
  ]);
  assert.deepEqual(await deal(), refuse("needs_more_questions", { category: "العائلة", count: 2 }));
  await addQuestions(services, claim, [entry("one more"), entry("easy", { difficulty: "easy" })]);
  const texts = granted(await deal()).map(({ prompt }) => prompt.wordings.ar?.text);
  assert.deepEqual([new Set(texts).size, texts[1], texts[5]], [6, "easy", "hardest"]);
  assert.ok(!texts.includes("waits"));
});

Deno.test("the limits on categories and questions refuse and store nothing", async () => {
  using services = await bankServices();
  const { kv, bank } = services;
  const claim = await newCategory(kv);
  granted(
    await addQuestions(services, claim, range(MAX_OWN_QUESTIONS - 1).map((n) => entry(`${n}`))),
  );
  assert.deepEqual(
    await addQuestions(services, claim, [entry("a"), entry("b")]),
    refuse("category_full", { max: MAX_OWN_QUESTIONS, room: 1 }),
  );
  assert.equal((await bank.shelf(claim.categoryId))?.count("ar"), MAX_OWN_QUESTIONS - 1);
  for (const n of range(MAX_OWN_CATEGORIES - 1)) await newCategory(kv, `${n}`);
  assert.equal(codeOf(await createCategory(kv, "host", { name: "more" })), "too_many_categories");
  assert.equal(codeOf(await createCategory(kv, "other", { name: " " })), "bad_category_name");
});

Deno.test("a picture lives as long as its question, and a deleted category leaves nothing", async () => {
  using services = await bankServices();
  const { kv, bank } = services;
  const [first, second] = [await newCategory(kv), await newCategory(kv)];
  const staged = granted(await stageUpload(kv, await picture(8, 8)));
  const id = newQuestionId(1);
  await saveQuestion(kv, first, id, entry("من؟", { media: { picture: { src: staged } } }));
  const original = at((await bank.shelf(first.categoryId))?.questions ?? [], 0);
  await addQuestions(services, second, (await read(exportLines(original).join("\n"))).accepted);
  await deleteQuestion(kv, first, id);
  const copy = at((await bank.shelf(second.categoryId))?.questions ?? [], 0);
  assert.equal(await readUpload(kv, at(uploadsOf(original), 0)), null);
  assert.deepEqual(await readUpload(kv, at(uploadsOf(copy), 0)), await readUpload(kv, staged));

  await addQuestions(services, first, (await read(exportLines(original).join("\n"))).accepted);
  assert.equal((await bank.shelf(first.categoryId))?.questions[0]?.needsPicture, true);
  for (const claim of [first, second]) await deleteCategory(kv, claim);
  const left = await Array.fromAsync(kv.list({ prefix: [] }), ({ key }) => key[0]);
  assert.deepEqual(left, ["categories_of", "upload"]);
});

Deno.test("a preview stores no question until accepted, and then only once", async () => {
  using services = await bankServices();
  const { bank, clock } = services;
  const token = granted(await startPreview(services, upload("Question,Answer\nOne?,1\nTwo?,")));
  const { accepted, skipped, newName } = granted(await findPreview(services, "host", token));
  assert.deepEqual([accepted.length, skipped.length, newName], [1, 1, "Quiz"]);
  assert.equal(codeOf(await findPreview(services, "guest", token)), "preview_gone");
  assert.deepEqual(await bank.own("host"), []);
  const ids = await Promise.all(range(3).map(() => acceptPreview(services, "host", token, "Quiz")));
  assert.deepEqual((await bank.own("host")).map((shelf) => shelf.count("en")), [1]);

  const more = upload("Question,Answer\none?,1\nThree?,3", granted(at(ids, 0)));
  const next = granted(await startPreview(services, more));
  const faults = granted(await findPreview(services, "host", next)).skipped;
  assert.deepEqual(faults, [{ row: 2, fault: "already_here" }]);
  clock.now = () => Date.now() + DAY;
  assert.equal(codeOf(await acceptPreview(services, "host", next, "")), "preview_gone");
});

Deno.test("an exported sheet has a mark and no formula, and reads back the same", async () => {
  using services = await bankServices();
  const claim = await newCategory(services.kv);
  const given = {
    text: '=HYPERLINK("x");=1',
    answer: "-5",
    wrong: ["+5", "@me"],
    accepted: ["ناقص خمسة", "سالب خمسة"],
    explanation: "لأن",
    difficulty: "hard",
    media: { youtube: { id: "abcDEF12_-x", t0: 5, t1: 9 } },
    needsPicture: true,
  } satisfies Entry;
  await addQuestions(services, claim, [entry("", given)]);
  for (const lang of LANGS) {
    const csv = toCsv(sheetRows(at(await services.bank.own("host"), 0).questions, lang));
    assert.ok(csv.startsWith("\ufeff"));
    assert.doesNotMatch(csv, /(^|,)"?[=+\-@]/m);
    assert.partialDeepStrictEqual((await read(csv)).accepted, [given]);
  }
});

Deno.test("the templates import as one question for each card", async () => {
  for (const lang of LANGS) {
    const fromCsv = await read(toCsv(templateRows(lang)));
    assert.deepEqual(await read(await (await templateWorkbook(lang)).bytes()), fromCsv);
    assert.equal(new Set(fromCsv.accepted.map(({ difficulty }) => difficulty)).size, 6);
    assert.deepEqual(fromCsv.accepted.map((one) => one.lang), range(6).map(() => lang));
    assert.deepEqual(fromCsv.accepted.map(({ wrong }) => wrong.length), [3, 3, 3, 3, 3, 0]);
  }
});

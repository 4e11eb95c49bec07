import assert from "node:assert/strict";
import * as fc from "fast-check";
import { codeFrom } from "@/lib/rooms/code.ts";
import { fold, latinDigits, sameAnswer } from "@/lib/text/fold.ts";
import { nameFrom } from "@/lib/text/name.ts";
import { isRude } from "@/lib/text/rude.ts";

Deno.test("names match across diacritics, letter forms, digits and case", () => {
  for (
    const [a, b] of [
      ["مُحَمَّـــد", "محمد"],
      ["أحمد", "احمد"],
      ["ليلى", "لیلی"],
      ["كريم", "کریم"],
      ["فاطمة", "فاطمه"],
      ["٠١٢", "۰۱۲"],
      ["SARA\u200f", " sara "],
    ]
  ) {
    assert.equal(fold(a), fold(b));
  }
  assert.equal(latinDigits("٠١٢ ۳۴۵"), "012 345");
  assert.notEqual(fold("علي"), fold("علا"));
});

Deno.test("answers also match across spaces, punctuation and the article", () => {
  for (
    const [a, b] of [["الكرسى", "كرسي"], ["عبد الله", "عبدالله"], ["ice-cream!", "Ice cream"], [
      "the moon",
      "Moon",
    ], ["می‌رود", "می رود"]]
  ) {
    assert.ok(sameAnswer(a, b), a);
  }
  for (const [a, b] of [["قمر", "تمر"], ["؟", "!"], ["ألم", "م"]]) assert.ok(!sameAnswer(a, b), a);
});

Deno.test("folding twice changes nothing more, and marks never matter", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."اأإآىيیكکةهلمبـ aB1٢۳") });
  await fc.assert(
    fc.property(text, fc.constantFrom("\u064e", "\u0651", "\u200f", "ـ"), (typed, mark) => {
      assert.equal(fold(fold(typed)), fold(typed));
      assert.equal(fold([...typed].join(mark)), fold(typed));
    }),
    { seed: 1 },
  );
});

Deno.test("a name is 1 to 18 visible characters, shown as typed", () => {
  for (const name of ["أُمّ خالد", "x".repeat(18), "🇸🇦".repeat(18)]) {
    assert.equal(nameFrom(name), name);
  }
  for (const name of ["", " \u200b ", "x".repeat(19), `a${"\u0301".repeat(100)}`]) {
    assert.equal(nameFrom(name), null);
  }
  assert.equal(nameFrom("a\u202eb\n c"), "ab c");
});

Deno.test("a room code is read in any case and spacing", () => {
  assert.deepEqual([" ab-cd ", "ABC", "ABCO"].map(codeFrom), ["ABCD", null, null]);
});

Deno.test("the name filter lets ordinary names through", () => {
  assert.ok(isRude("FUCK"));
  for (const name of ["Hassan", "Bassam", "Nazish", "مكسيم", "زبير", "كسرى", "اسکندر", "شاكر"]) {
    assert.ok(!isRude(name), name);
  }
  assert.deepEqual(["نجوم الكون", "نیک اندیش"].filter(isRude), []);
  assert.ok(["کونی", "نيك", "الكون شرموط"].every(isRude));
});

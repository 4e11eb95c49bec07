import { formula, series } from "@/lib/bank/generated/procedural/words.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { at, range } from "@/lib/platform/list.ts";
import { bare, type Maker, numbered, worked, WORKING } from "./maker.ts";

function extreme(id: string, text: Trio, choose: (...numbers: number[]) => number): Maker {
  return {
    id,
    plan: [14, 2, 6],
    text,
    explanation: [
      "بالترتيب من الأصغر: {row}.",
      "From the smallest: {row}.",
      "از کوچک به بزرگ: {row}.",
    ],
    make({ shuffle }, level) {
      const numbers = shuffle(range(15 * level)).slice(0, 4).map((n) => n + 1);
      const row = series(numbers.toSorted((a, b) => a - b));
      return {
        values: { row },
        answer: numbered(choose(...numbers)),
        rivals: numbers.map(numbered),
      };
    },
  };
}

function parity(id: string, text: Trio, explanation: Trio, remainder: 0 | 1): Maker {
  return {
    id,
    plan: [10, 5, 7],
    text,
    explanation,
    make({ shuffle }, level) {
      const halves = shuffle(range(8)).map((n) => n + 5 * (level - 5) + 1);
      const rivals = halves.slice(1).map((half) => numbered(2 * half + 1 - remainder));
      return { answer: numbered(2 * at(halves, 0) + remainder), rivals };
    },
  };
}

export const KIDS_NUMBERS: Maker[] = [
  bare("small-addition", [24, 1, 4], ({ between }, level) => {
    const [a, b] = [between(level + 1, 2 * level + 3), between(1, 2 * level + 1)];
    return [`${a} + ${b}`, a + b];
  }),
  bare("small-subtraction", [24, 2, 5], ({ between }, level) => {
    const [left, b] = [between(1, 2 * level), between(2, 2 * level - 1)];
    return [`${left + b} − ${b}`, left, left + 2 * b];
  }),
  bare("three-addends", [16, 4, 7], ({ between }, level) => {
    const [a, b, c] = [between(2, level + 2), between(2, level + 2), between(1, 5)];
    return [`${a} + ${b} + ${c}`, a + b + c, a + b];
  }),
  bare("two-digit-addition", [18, 7, 9], ({ between }, level) => {
    const [a, b] = [
      10 * between(2, 5) + between(1, level - 2),
      10 * between(1, 3) + between(1, level - 2),
    ];
    return [`${a} + ${b}`, a + b, a + b - 10, a + b + 10];
  }),
  bare("first-tables", [18, 7, 9], ({ between, pick }, level) => {
    const [a, b] = [pick(level < 9 ? [2, 5, 10] : [3, 4]), between(2, 9)];
    return [`${a} × ${b}`, a * b, a + b, a * b + a, a * b - a];
  }),
  worked("number-after", [12, 1, 3], [
    "ما العدد الذي يلي {a} مباشرة؟",
    "Which number comes just after {a}?",
    "عدد بعد از {a} چند است؟",
  ], ({ between }, level) => {
    const a = between(8 * level - 3, 15 * level);
    return { values: { a }, working: `${a} + 1`, answer: a + 1, mistakes: [a - 1] };
  }),
  worked("number-before", [12, 1, 4], [
    "ما العدد الذي يسبق {a} مباشرة؟",
    "Which number comes just before {a}?",
    "عدد پیش از {a} چند است؟",
  ], ({ between }, level) => {
    const a = between(8 * level - 3, 15 * level);
    return { values: { a }, working: `${a} − 1`, answer: a - 1, mistakes: [a + 1] };
  }),
  worked("missing-addend", [18, 4, 7], [
    "كم نضيف إلى {a} ليصير {total}؟",
    "What do we add to {a} to make {total}?",
    "به {a} چند تا اضافه کنیم تا {total} شود؟",
  ], ({ between }, level) => {
    const [a, answer] = [between(2, 2 * level), between(2, level + 2)];
    return { values: { a, total: a + answer }, working: `${a + answer} − ${a}`, answer };
  }),
  worked(
    "double",
    [12, 3, 6],
    ["ما ضعف العدد {a}؟", "What is double {a}?", "دو برابر {a} چند است؟"],
    ({ between }, level) => {
      const a = between(3, 4 * level - 4);
      return { values: { a }, working: `${a} + ${a}`, answer: 2 * a, mistakes: [a + 2] };
    },
  ),
  worked(
    "half",
    [12, 5, 8],
    ["ما نصف العدد {a}؟", "What is half of {a}?", "نصف {a} چند است؟"],
    ({ between }, level) => {
      const answer = between(2, 4 * level - 12);
      return { values: { a: 2 * answer }, working: `${2 * answer} ÷ 2`, answer };
    },
  ),
  worked("tens-and-ones", [14, 3, 6], [
    "عدد رقم آحاده {ones} ورقم عشراته {tens}. ما هو؟",
    "A number has {ones} in the ones place and {tens} in the tens. What is it?",
    "یکانِ عددی {ones} و دهگانش {tens} است. آن عدد چیست؟",
  ], ({ between }, level) => {
    const [tens, ones] = [between(1, level + 3), between(1, 9)];
    return {
      values: { ones, tens },
      working: `${tens} × 10 + ${ones}`,
      answer: 10 * tens + ones,
      mistakes: [10 * ones + tens, tens + ones],
    };
  }),
  worked("skip-counting", [18, 3, 8], [
    "أكمل العدّ: {row}، …",
    "Keep counting: {row}, …",
    "ادامه بده: {row}، …",
  ], ({ between, pick }, level) => {
    const step = pick(level < 6 ? [2, 5, 10] : [3, 4]);
    const last = step * between(4, 9);
    return {
      values: { row: series(range(4).map((n) => last - (3 - n) * step)) },
      working: `${last} + ${step}`,
      answer: last + step,
      mistakes: [last + 1, last + 2 * step],
    };
  }),
  worked("counting-down", [12, 6, 9], [
    "أكمل العدّ التنازلي: {row}، …",
    "Keep counting down: {row}, …",
    "شمارش معکوس را ادامه بده: {row}، …",
  ], ({ between }, level) => {
    const [step, answer] = [level - 4, between(3, 25)];
    return {
      values: { row: series([4, 3, 2, 1].map((n) => answer + n * step)) },
      working: `${answer + step} − ${step}`,
      answer,
    };
  }),
  {
    id: "which-sum",
    plan: [12, 8, 9],
    text: [
      "أي عملية ناتجها {target}؟",
      "Which of these makes {target}?",
      "حاصل کدام {target} می‌شود؟",
    ],
    explanation: WORKING,
    make({ between, shuffle }) {
      const target = between(11, 24);
      const adding = (total: number): string => {
        const a = between(3, total - 3);
        return `${a} + ${total - a}`;
      };
      const right = adding(target);
      const rivals = shuffle([-2, -1, 1, 2]).map((slip) => ({
        name: formula(adding(target + slip)),
      }));
      return {
        values: { target, working: formula(`${right} = ${target}`) },
        answer: { name: formula(right) },
        rivals,
      };
    },
  },
  extreme("greatest", [
    "أي عدد هو الأكبر؟",
    "Which number is the greatest?",
    "کدام عدد از همه بزرگ‌تر است؟",
  ], Math.max),
  extreme("least", [
    "أي عدد هو الأصغر؟",
    "Which number is the smallest?",
    "کدام عدد از همه کوچک‌تر است؟",
  ], Math.min),
  parity("even", ["أي عدد زوجي؟", "Which number is even?", "کدام عدد زوج است؟"], [
    "نقسم {answer} أزواجًا فلا يبقى شيء.",
    "{answer} splits into pairs with none left.",
    "{answer} را که جفت‌جفت کنیم چیزی نمی‌ماند.",
  ], 0),
  parity("odd", ["أي عدد فردي؟", "Which number is odd?", "کدام عدد فرد است؟"], [
    "نقسم {answer} أزواجًا فيبقى واحد.",
    "{answer} splits into pairs with one left.",
    "{answer} را که جفت‌جفت کنیم یکی می‌ماند.",
  ], 1),
];

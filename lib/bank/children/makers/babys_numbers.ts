import type { Dice } from "@/lib/bank/generated/procedural/puzzle.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { at, range } from "@/lib/platform/list.ts";
import type { Filling } from "../draft.ts";
import { picture } from "../pictures.ts";
import { type Maker, times } from "./maker.ts";
import { countables, digit, gap } from "./things.ts";

/** Three numbers in a row, with the answer at any place among them. */
function digits(dice: Dice, answer: number): Pick<Filling, "answer" | "rivals"> {
  const first = Math.min(8, Math.max(1, answer - dice.between(0, 2)));
  return { answer: digit(answer), rivals: range(3).map((n) => digit(first + n)) };
}

function compare(id: string, text: Trio, wantsMore: boolean): Maker {
  return {
    id,
    plan: [22, wantsMore ? 3 : 5, wantsMore ? 7 : 9],
    text,
    make(dice, level) {
      const kinds = countables(dice);
      const [many, few] = [at(kinds, 0), at(kinds, 1)];
      const least = dice.between(1, level > 5 ? 3 : 2);
      const heaps = [times(least + (level > 6 ? 1 : 3), many), times(least, few)];
      return {
        prompt: dice.shuffle(heaps).flat(),
        answer: wantsMore ? many : few,
        rivals: [many, few],
      };
    },
  };
}

export const BABYS_NUMBERS: Maker[] = [
  {
    id: "count-pictures",
    plan: [56, 1, 8],
    text: ["هيا نعدّ! كم صورة ترى؟", "Let's count! How many are there?", "بیا بشماریم! چند تاست؟"],
    make(dice, level) {
      const count = dice.between(level, level + 2);
      return {
        prompt: times(count, at(countables(dice), 0)),
        wordless: true,
        ...digits(dice, count),
      };
    },
  },
  {
    id: "find-digit",
    plan: [10, 2, 6],
    text: ["أين العدد {number}؟", "Where is the number {number}?", "عدد {number} کجاست؟"],
    make(dice, level) {
      const number = dice.between(2 * level - 3, 2 * level - 2);
      return { values: { number }, ...digits(dice, number) };
    },
  },
  {
    id: "twin-digit",
    plan: [10, 1, 2],
    text: [
      "أين العدد الذي مثل هذا؟",
      "Which number is the same as this one?",
      "کدام عدد مثل این است؟",
    ],
    make(dice, level) {
      const number = dice.between(5 * level - 4, 5 * level);
      return { prompt: [digit(number)], wordless: true, ...digits(dice, number) };
    },
  },
  {
    id: "missing-digit",
    plan: [16, 5, 9],
    text: ["أي عدد ناقص؟", "Which number is missing?", "کدام عدد جا افتاده؟"],
    make(dice, level) {
      const [first, place] = [dice.between(1, level - 2), dice.between(1, 3)];
      const prompt = range(4).map((n) => n === place ? gap() : digit(first + n));
      return { prompt, wordless: true, ...digits(dice, first + place) };
    },
  },
  {
    id: "add-pictures",
    plan: [28, 6, 9],
    text: [
      "نضعها معًا. كم صارت؟",
      "Put them together. How many now?",
      "همه را کنار هم بگذار. چند تا شد؟",
    ],
    make(dice, level) {
      const thing = at(countables(dice), 0);
      const [a, b] = [dice.between(1, level - 4), dice.between(1, 2)];
      return {
        prompt: [...times(a, thing), picture("plus"), ...times(b, thing)],
        ...digits(dice, a + b),
      };
    },
  },
  {
    id: "count-one-kind",
    plan: [24, 5, 9],
    text: [
      "كم مرة ترى {thing}؟",
      "How many times do you see the {thing}?",
      "چند تا {thing} می‌بینی؟",
    ],
    make(dice, level) {
      const kinds = countables(dice);
      const count = dice.between(1, level - 3);
      const prompt = dice.shuffle([...times(count, at(kinds, 0)), ...times(2, at(kinds, 1))]);
      return { values: { thing: at(kinds, 0).name }, prompt, ...digits(dice, count) };
    },
  },
  compare("more-pictures", ["أيهما أكثر؟", "Which are there more of?", "کدام بیشتر است؟"], true),
  compare("fewer-pictures", ["أيهما أقل؟", "Which are there fewer of?", "کدام کمتر است؟"], false),
];

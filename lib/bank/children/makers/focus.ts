import { same } from "@/lib/bank/generated/phrase.ts";
import type { Dice } from "@/lib/bank/generated/procedural/puzzle.ts";
import { formula, series, WEEK } from "@/lib/bank/generated/procedural/words.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { at, range, sum } from "@/lib/platform/list.ts";
import type { Choice } from "../draft.ts";
import { type Maker, numeric } from "./maker.ts";
import { digit } from "./things.ts";

const RUNNERS: Trio[] = [
  ["سارة", "Sara", "سارا"],
  ["علي", "Ali", "علی"],
  ["مريم", "Maryam", "مریم"],
  ["يوسف", "Yusuf", "یوسف"],
  ["ليلى", "Leila", "لیلا"],
  ["سامي", "Sami", "سامی"],
];

/** Clockwise. */
const COMPASS: Trio[] = [["الشمال", "north", "شمال"], ["الشرق", "east", "شرق"], [
  "الجنوب",
  "south",
  "جنوب",
], ["الغرب", "west", "غرب"]];

const TURNS: [quarters: number, name: Trio][] = [
  [1, ["يمينًا", "right", "به راست"]],
  [3, ["يسارًا", "left", "به چپ"]],
  [2, ["إلى الخلف", "around", "به عقب"]],
];

function differentDigits(dice: Dice, count: number): number[] {
  return dice.shuffle(range(9)).slice(0, count).map((n) => n + 1);
}

/**
 * Four codes that differ by two swaps of neighbours, the right one first. All four are equally
 * alike, so the options alone do not point to it.
 */
function lookalikes(dice: Dice, digits: number[]): Choice[] {
  const early = dice.between(0, digits.length - 4);
  const late = dice.between(early + 2, digits.length - 2);
  const swap = (row: number[], n: number): number[] =>
    row.with(n, at(row, n + 1)).with(n + 1, at(row, n));
  return [digits, swap(digits, early), swap(digits, late), swap(swap(digits, early), late)]
    .map((row) => ({ name: same(row.join("")) }));
}

export const JUNIORS_FOCUS: Maker[] = [
  {
    id: "same-code",
    plan: [24, 1, 4],
    text: [
      "ركّز: أي رمز يطابق {code} تمامًا؟",
      "Look closely: which code is exactly {code}?",
      "دقت کن: کدام رمز دقیقاً {code} است؟",
    ],
    explanation: [
      "في الرموز الأخرى أرقام تبادلت أماكنها.",
      "In the others, some digits have changed places.",
      "در بقیه جای چند رقم عوض شده است.",
    ],
    make(dice, level) {
      const digits = differentDigits(dice, level + 4);
      const rivals = lookalikes(dice, digits);
      return { values: { code: digits.join("") }, answer: at(rivals, 0), rivals };
    },
  },
  {
    id: "reversed-code",
    plan: [24, 3, 6],
    text: [
      "اعكس ترتيب أرقام {code}. ماذا ينتج؟",
      "Reverse the digits of {code}. What do you get?",
      "رقم‌های {code} را برعکس بنویس. چه می‌شود؟",
    ],
    explanation: [
      "نبدأ من الرقم الأخير: {answer}.",
      "Start from the last digit: {answer}.",
      "از رقم آخر شروع می‌کنیم: {answer}.",
    ],
    make(dice, level) {
      const digits = differentDigits(dice, level + 1);
      const rivals = lookalikes(dice, digits.toReversed());
      return { values: { code: digits.join("") }, answer: at(rivals, 0), rivals };
    },
  },
  {
    id: "count-digit",
    plan: [24, 1, 5],
    text: [
      "كم مرة يظهر الرقم {wanted} في {code}؟",
      "How many times is the digit {wanted} in {code}?",
      "رقم {wanted} چند بار در {code} آمده است؟",
    ],
    explanation: [
      "نتتبع الأرقام واحدًا واحدًا فنجد {answer}.",
      "Going digit by digit finds {answer}.",
      "رقم‌به‌رقم که بشماریم {answer} تا می‌شود.",
    ],
    make(dice, level) {
      const kinds = differentDigits(dice, 3);
      const row = range(7 + 2 * level).map(() => dice.pick(kinds));
      const wanted = at(kinds, 0);
      const count = row.filter((one) => one === wanted).length;
      return count < 2 ? null : { values: { wanted, code: row.join("") }, ...numeric(dice, count) };
    },
  },
  {
    id: "remembered-sum",
    plan: [28, 5, 9],
    text: [
      "ما مجموع الأعداد التي رأيتها؟",
      "What do the numbers that you saw add up to?",
      "جمع عددهایی که دیدی چند است؟",
    ],
    explanation: [
      "كانت الأعداد: {working}.",
      "The numbers were: {working}.",
      "عددها این‌ها بودند: {working}.",
    ],
    make(dice, level) {
      const digits = differentDigits(dice, Math.ceil(level / 2));
      const total = sum(digits);
      const working = formula(`${digits.join(" + ")} = ${total}`);
      return { values: { working }, memorise: digits.map(digit), ...numeric(dice, total) };
    },
  },
  {
    id: "unseen-digit",
    plan: [20, 2, 6],
    text: ["أي عدد لم يظهر؟", "Which number was not there?", "کدام عدد را ندیدی؟"],
    explanation: ["كانت الأعداد: {row}.", "The numbers were: {row}.", "عددها این‌ها بودند: {row}."],
    make(dice, level) {
      const [answer = 0, ...shown] = differentDigits(dice, level + 3);
      return {
        values: { row: series(shown) },
        memorise: shown.map(digit),
        answer: digit(answer),
        rivals: dice.shuffle(shown).map(digit),
      };
    },
  },
  {
    id: "days-ahead",
    plan: [20, 4, 8],
    text: [
      "اليوم {today}. أي يوم يكون بعد {days} يومًا؟",
      "Today is {today}. What day is it in {days} days?",
      "امروز {today} است. {days} روز دیگر چه روزی است؟",
    ],
    explanation: [
      "نحذف الأسابيع الكاملة ونتقدم بالباقي، وهو {rest}.",
      "Drop the whole weeks and move on by the {rest} left.",
      "هفته‌های کامل را کنار می‌گذاریم و {rest} روز جلو می‌رویم.",
    ],
    make(dice, level) {
      const [today, rest] = [dice.between(0, 6), dice.between(1, 6)];
      const day = (ahead: number): Choice => ({ name: at(WEEK, (today + ahead) % 7) });
      const values = { today: day(0).name, days: 7 * (level - 2) + rest, rest };
      return { values, answer: day(rest), rivals: dice.shuffle(range(7)).map(day) };
    },
  },
  {
    id: "race-order",
    plan: [24, 6, 9],
    text: [
      "في السباق: {b} قبل {c}، و{d} بعد {c}، و{a} قبل {b}. من في المركز {place}؟",
      "In a race {b} is ahead of {c}, {d} is behind {c}, and {a} is ahead of {b}. Who is in place {place}?",
      "در مسابقه {b} جلوتر از {c} است، {d} عقب‌تر از {c} و {a} جلوتر از {b}. نفر شمارهٔ {place} کیست؟",
    ],
    explanation: [
      "الترتيب: {a}، {b}، {c}، {d}.",
      "The order is {a}, {b}, {c}, {d}.",
      "ترتیب: {a}، {b}، {c}، {d}.",
    ],
    make(dice, level) {
      const order = dice.shuffle(RUNNERS).slice(0, 4);
      const place = dice.pick(level < 8 ? [1, 4] : [2, 3]);
      const values = { a: at(order, 0), b: at(order, 1), c: at(order, 2), d: at(order, 3), place };
      return {
        values,
        answer: { name: at(order, place - 1) },
        rivals: order.map((name) => ({ name })),
      };
    },
  },
  {
    id: "turning",
    plan: [20, 7, 9],
    text: [
      "وجهك نحو {start}. استدرت {first} ثم {second}. إلى أين تنظر الآن؟",
      "You face {start}. You turn {first}, then {second}. Which way do you face now?",
      "رو به {start} ایستاده‌ای. {first} و بعد {second} می‌چرخی. حالا رو به کدام سو هستی؟",
    ],
    explanation: [
      "تنظر أولًا نحو {midway} ثم نحو {answer}.",
      "You face {midway} first, then {answer}.",
      "اول رو به {midway} و بعد رو به {answer} می‌شوی.",
    ],
    make(dice) {
      const start = dice.between(0, 3);
      const [[a, first], [b, second]] = [dice.pick(TURNS), dice.pick(TURNS)];
      const facing = (quarters: number): Trio => at(COMPASS, (start + quarters) % 4);
      const values = { start: facing(0), first, second, midway: facing(a) };
      return { values, answer: { name: facing(a + b) }, rivals: COMPASS.map((name) => ({ name })) };
    },
  },
];

import { type Span, triangular } from "./integers.ts";
import { forLevel, type Puzzle } from "./puzzle.ts";
import { formula, WORKING } from "./words.ts";

const CHECK = ["للتحقق: {working}.", "To check: {working}.", "برای آزمودن: {working}."] as const;

/** What comes of taking the smaller digit from the larger in each column, never borrowing. */
function withoutBorrowing(a: number, b: number): number {
  if (a === 0 && b === 0) return 0;
  return Math.abs(a % 10 - b % 10) + 10 * withoutBorrowing(Math.floor(a / 10), Math.floor(b / 10));
}

const sum: Puzzle = {
  id: "sum",
  quota: { 1: 50, 2: 35, 4: 30 },
  text: ["ما مجموع العددين {a} و{b}؟", "What is {a} plus {b}?", "حاصل جمع {a} و {b} چند است؟"],
  explanation: CHECK,
  make({ between }, level) {
    const span = forLevel<Span>(level, { 1: [4, 19], 2: [23, 79], 4: [156, 789] });
    const [a, b] = [between(...span), between(...span)];
    if (a < b) return null;
    const answer = a + b;
    const slips = level === 4 ? [-100, 100, -110] : [-1, 1, 2];
    return {
      values: { a, b, working: formula(`${answer} − ${b} = ${a}`) },
      answer,
      mistakes: [-10, 10, ...slips].map((slip) => answer + slip),
    };
  },
};

const difference: Puzzle = {
  id: "difference",
  quota: { 1: 50, 2: 35, 4: 30 },
  text: ["كم يساوي {a} ناقص {b}؟", "What is {a} minus {b}?", "{a} منهای {b} چند می‌شود؟"],
  explanation: CHECK,
  make({ between }, level) {
    const span = forLevel<Span>(level, { 1: [3, 14], 2: [14, 49], 4: [127, 489] });
    const [answer, b] = [between(...span), between(...span)];
    const a = answer + b;
    const slips = forLevel(level, { 1: [-1, 1, 2, -2], 2: [10, -10, 1], 4: [10, -10, 100] });
    return {
      values: { a, b, working: formula(`${answer} + ${b} = ${a}`) },
      answer,
      mistakes: [withoutBorrowing(a, b), ...slips.map((slip) => answer + slip)],
    };
  },
};

const product: Puzzle = {
  id: "product",
  quota: { 1: 15, 2: 15, 4: 30, 6: 25, 7: 25 },
  text: ["ما حاصل ضرب {a} في {b}؟", "What is {a} times {b}?", "{a} ضرب در {b} چند می‌شود؟"],
  explanation: CHECK,
  make({ between }, level) {
    const [first, second] = forLevel<[Span, Span]>(level, {
      1: [[4, 9], [3, 5]],
      2: [[6, 12], [6, 9]],
      4: [[13, 49], [4, 9]],
      6: [[21, 49], [12, 19]],
      7: [[43, 98], [23, 69]],
    });
    const [a, b] = [between(...first), between(...second)];
    if (a < b || (level > 2 && (a % 10 === 0 || b % 10 === 0))) return null;
    const answer = a * b;
    // Large products are off by a carry, so that the last digit alone does not settle them.
    const slips = level <= 2
      ? [a, -a, b, -b]
      : level === 4
      ? [10, -10, -20, b]
      : [10, -10, 20, -20, 100, -100];
    return {
      values: { a, b, working: formula(`${answer} ÷ ${b} = ${a}`) },
      answer,
      mistakes: slips.map((slip) => answer + slip),
    };
  },
};

const quotient: Puzzle = {
  id: "quotient",
  quota: { 2: 25, 3: 30, 5: 30 },
  text: [
    "ما ناتج قسمة {a} على {b}؟",
    "What is {a} divided by {b}?",
    "{a} تقسیم بر {b} چند می‌شود؟",
  ],
  explanation: CHECK,
  make({ between }, level) {
    const answer = between(...forLevel<Span>(level, { 2: [4, 9], 3: [12, 25], 5: [14, 39] }));
    const b = between(...forLevel<Span>(level, { 2: [3, 9], 3: [3, 7], 5: [11, 18] }));
    return {
      values: { a: answer * b, b, working: formula(`${answer} × ${b} = ${answer * b}`) },
      answer,
      mistakes: [-2, -1, 1, 2, level === 2 ? 3 : 5].map((slip) => answer + slip),
    };
  },
};

// Sums and products only, which come to the same whichever end a reader starts from.
const precedence: Puzzle = {
  id: "precedence",
  quota: { 3: 35, 5: 35 },
  text: ["ما قيمة المقدار {terms}؟", "What is the value of {terms}?", "حاصل {terms} چند است؟"],
  explanation: [
    "الضرب قبل الجمع: {working}.",
    "Multiply before adding: {working}.",
    "ضرب پیش از جمع انجام می‌شود: {working}.",
  ],
  make({ between }, level) {
    const [a, b, c, d] = [between(2, 12), between(3, 9), between(3, 9), between(3, 12)];
    const isLong = level === 5;
    const lead = isLong ? a * d : a;
    const answer = lead + b * c;
    const terms = `${isLong ? `${d} × ${a}` : a} + ${b} × ${c}`;
    return {
      values: { terms: formula(terms), working: formula(`${lead} + ${b * c} = ${answer}`) },
      answer,
      mistakes: [(lead + b) * c, lead + b + c, answer - b, answer + c],
    };
  },
};

const remainder: Puzzle = {
  id: "remainder",
  quota: { 3: 25, 5: 25, 7: 25 },
  text: [
    "ما باقي قسمة {a} على {b}؟",
    "What is the remainder when {a} is divided by {b}?",
    "باقی‌ماندهٔ تقسیم {a} بر {b} چند است؟",
  ],
  explanation: WORKING,
  make({ between }, level) {
    const b = between(...forLevel<Span>(level, { 3: [5, 9], 5: [6, 9], 7: [13, 19] }));
    const times = between(...forLevel<Span>(level, { 3: [3, 9], 5: [14, 39], 7: [23, 59] }));
    const answer = between(1, b - 1);
    const a = b * times + answer;
    return {
      values: { a, b, working: formula(`${a} = ${b} × ${times} + ${answer}`) },
      answer,
      mistakes: [b - answer, ...[1, 2, b - 1, b - 2].map((slip) => (answer + slip) % b)],
      believable: [0, b - 1],
    };
  },
};

const squareRoot: Puzzle = {
  id: "square-root",
  quota: { 3: 6, 5: 10, 7: 30 },
  text: [
    "ما العدد الموجب الذي إذا ضُرب في نفسه أعطى {square}؟",
    "Which positive number, multiplied by itself, gives {square}?",
    "کدام عدد مثبت اگر در خودش ضرب شود {square} می‌شود؟",
  ],
  explanation: CHECK,
  make({ between }, level) {
    const answer = between(...forLevel<Span>(level, { 3: [6, 12], 5: [13, 25], 7: [31, 99] }));
    if (level === 7 && answer % 10 === 0) return null;
    // Its square ends in the same digit.
    const mirror = answer - 2 * (answer % 10) + 10;
    const slips = level === 7 ? [-10, 10, 2] : [-1, 1, 2, -2];
    return {
      values: { square: answer ** 2, working: formula(`${answer} × ${answer} = ${answer ** 2}`) },
      answer,
      mistakes: [mirror, ...slips.map((slip) => answer + slip)],
    };
  },
};

const squaresApart: Puzzle = {
  id: "difference-of-squares",
  quota: { 8: 50 },
  text: [
    "كم يزيد مربع العدد {a} على مربع العدد {b}؟",
    "By how much does {a} squared exceed {b} squared?",
    "مربع {a} چقدر از مربع {b} بیشتر است؟",
  ],
  explanation: [
    "فرق المربعين هو مجموع العددين في الفرق بينهما: {working}.",
    "Multiply their sum by their difference: {working}.",
    "مجموع دو عدد را در تفاضلشان ضرب کنید: {working}.",
  ],
  make({ between }) {
    const [b, gap] = [between(31, 89), between(3, 8)];
    const a = b + gap;
    const answer = (a + b) * gap;
    return {
      values: { a, b, working: formula(`${a + b} × ${gap} = ${answer}`) },
      answer,
      mistakes: [2 * a * gap, 2 * b * gap, answer + 10, answer - 10, (a + b) * (gap + 1)],
    };
  },
};

const rangeSum: Puzzle = {
  id: "sum-of-range",
  quota: { 7: 20, 8: 45 },
  text: [
    "ما مجموع الأعداد الصحيحة من {first} إلى {last}، بما فيها هذان العددان؟",
    "What is the sum of the whole numbers from {first} to {last} inclusive?",
    "مجموع عددهای صحیح از {first} تا {last}، با خود این دو عدد، چند است؟",
  ],
  explanation: [
    "اضرب عددها في مجموع الطرفين ثم خذ النصف: {working}.",
    "Multiply how many there are by the sum of the ends, and halve: {working}.",
    "تعدادشان را در مجموع دو سر ضرب و سپس نصف کنید: {working}.",
  ],
  make({ between }, level) {
    const first = level === 7 ? 1 : between(11, 40);
    const last = first + (level === 7 ? between(11, 49) : between(9, 24));
    const answer = triangular(last) - triangular(first - 1);
    const working = formula(`${last - first + 1} × ${first + last} ÷ 2 = ${answer}`);
    return {
      values: { first, last, working },
      answer,
      mistakes: [-last, -first, last + 1, -(first + last) / 2, 10].map((slip) => answer + slip),
    };
  },
};

export const ARITHMETIC: Puzzle[] = [
  sum,
  difference,
  product,
  quotient,
  precedence,
  remainder,
  squareRoot,
  squaresApart,
  rangeSum,
];

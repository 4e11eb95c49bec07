import { formula, series } from "@/lib/bank/generated/procedural/words.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { at, range } from "@/lib/platform/list.ts";
import { bare, type Maker, numbered, type Plan, worked, WORKING } from "./maker.ts";

const PRIMES = [11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71];
const ODD_COMPOSITES = [9, 15, 21, 25, 27, 33, 35, 39, 45, 49, 51, 55, 57, 63, 65, 69, 77];

/** From 3 to 10 of a large unit, which is as far as its Arabic plural goes. */
function conversion(id: string, plan: Plan, factor: number, text: Trio): Maker {
  return worked(id, plan, text, ({ between }) => {
    const a = between(3, 10);
    return {
      values: { a },
      working: `${a} × ${factor}`,
      answer: a * factor,
      mistakes: [a * 10, ...[-2, -1, 1, 2].map((slip) => (a + slip) * factor)],
    };
  });
}

export const JUNIORS_NUMBERS: Maker[] = [
  bare("times-tables", [30, 1, 3], ({ between }, level) => {
    const [a, b] = [between(level + 5, level + 9), between(3, 9)];
    return [`${a} × ${b}`, a * b, a * b + a, a * b - a, a * b + b, a * b - b];
  }),
  bare("exact-division", [28, 1, 5], ({ between }, level) => {
    const [answer, b] = [between(3, 4 * level + 4), between(3, 9)];
    return [`${answer * b} ÷ ${b}`, answer];
  }),
  bare("long-addition", [24, 1, 4], ({ between }, level) => {
    const [a, b] = [between(101, 220 * level), between(25, 120 * level)];
    return [`${a} + ${b}`, a + b, a + b - 10, a + b + 10, a + b - 100, a + b + 100];
  }),
  bare("long-subtraction", [24, 2, 5], ({ between }, level) => {
    const [left, b] = [between(60, 110 * level), between(45, 80 * level)];
    return [`${left + b} − ${b}`, left, left + 10, left - 10, left + 100];
  }),
  bare("long-multiplication", [24, 4, 7], ({ between }, level) => {
    const [a, b] = [between(13, 9 * level), between(3, 9)];
    return [`${a} × ${b}`, a * b, a * b - 10, a * b + 10, a * b + b, a * b - b];
  }),
  bare("order-of-operations", [24, 6, 9], ({ between }, level) => {
    const [a, b, c] = [between(3, 3 * level), between(2, level), between(3, 9)];
    return [`${a} + ${b} × ${c}`, a + b * c, (a + b) * c, a + b + c];
  }),
  bare("brackets", [20, 5, 8], ({ between }, level) => {
    const [inside, b, c] = [between(3, level + 4), between(2, 12), between(3, 8)];
    return [`${c} × (${inside + b} − ${b})`, inside * c, (inside + 1) * c, (inside - 1) * c];
  }),
  worked("missing-factor", [20, 2, 5], [
    "ما العدد الذي نضربه في {a} فنحصل على {product}؟",
    "Which number times {a} makes {product}?",
    "چه عددی ضرب در {a} می‌شود {product}؟",
  ], ({ between }, level) => {
    const [a, answer] = [between(4, level + 7), between(4, 12)];
    return { values: { a, product: a * answer }, working: `${a * answer} ÷ ${a}`, answer };
  }),
  worked("remainder", [20, 4, 7], [
    "ما باقي قسمة {a} على {b}؟",
    "What is left over when {a} is divided by {b}?",
    "باقی‌ماندهٔ تقسیم {a} بر {b} چند است؟",
  ], ({ between }, level) => {
    const [b, whole] = [between(6, 9), between(3, 2 * level)];
    const answer = between(1, b - 1);
    return {
      values: { a: b * whole + answer, b },
      working: `${b * whole + answer} − ${b} × ${whole}`,
      answer,
    };
  }),
  worked("fraction-of", [24, 4, 8], [
    "كم يساوي {fraction} من {whole}؟",
    "What is {fraction} of {whole}?",
    "{fraction} از {whole} چند می‌شود؟",
  ], ({ between, pick }, level) => {
    const [top, bottom] = pick<[number, number]>(
      level < 6 ? [[1, 3], [1, 4], [1, 5]] : [[2, 3], [3, 4], [2, 5], [3, 5], [5, 6], [3, 8]],
    );
    const part = between(3, 12);
    const values = { fraction: formula(`${top}/${bottom}`), whole: part * bottom };
    return {
      values,
      working: `${part * bottom} ÷ ${bottom} × ${top}`,
      answer: part * top,
      mistakes: [part, part * (bottom - top), part * (top + 1)],
    };
  }),
  worked("percent-of", [20, 6, 9], [
    "كم يساوي {percent} في المئة من {whole}؟",
    "What is {percent} per cent of {whole}?",
    "{percent} درصد از {whole} چند است؟",
  ], ({ between, pick }, level) => {
    const [percent, whole] = [pick(level < 8 ? [10, 50] : [20, 25, 75]), 20 * between(2, 15)];
    const answer = whole * percent / 100;
    return {
      values: { percent, whole },
      working: `${whole} × ${percent} ÷ 100`,
      answer,
      mistakes: [2 * answer, answer / 2, whole - percent],
    };
  }),
  worked("square-number", [10, 5, 7], [
    "ما مربع العدد {a}؟",
    "What is {a} squared?",
    "مجذور {a} چند است؟",
  ], ({ between }, level) => {
    const a = between(4, 3 * level - 6);
    return {
      values: { a },
      working: `${a} × ${a}`,
      answer: a * a,
      mistakes: [2 * a, a * (a + 1), a * (a - 1)],
    };
  }),
  worked("mean-of-three", [18, 7, 9], [
    "ما المتوسط الحسابي للأعداد {row}؟",
    "What is the mean of {row}?",
    "میانگین {row} چند است؟",
  ], ({ between, shuffle }, level) => {
    const [answer, a, b] = [between(10, 3 * level), between(1, 4), between(2, 5)];
    const row = shuffle([answer + a, answer + b, answer - a - b]);
    return { values: { row: series(row) }, working: `${3 * answer} ÷ 3`, answer };
  }, [
    "نقسم مجموعها على عددها",
    "Divide their sum by how many there are",
    "جمعشان را بر تعدادشان تقسیم می‌کنیم",
  ]),
  worked("steady-sequence", [20, 2, 6], [
    "ما العدد التالي: {row}، …؟",
    "What comes next: {row}, …?",
    "عدد بعدی چیست: {row}، …؟",
  ], ({ between }, level) => {
    const [first, step] = [between(2, 30), between(level + 3, 3 * level + 3)];
    return {
      values: { row: series(range(4).map((n) => first + n * step)) },
      working: `${first + 3 * step} + ${step}`,
      answer: first + 4 * step,
    };
  }),
  worked("growing-sequence", [16, 7, 9], [
    "راقب الفروق. ما العدد التالي: {row}، …؟",
    "Watch the gaps. What comes next: {row}, …?",
    "به فاصله‌ها دقت کن. عدد بعدی چیست: {row}، …؟",
  ], ({ between }, level) => {
    const [first, step, growth] = [between(1, 12), between(1, 4), level - 6];
    const term = (n: number): number => first + n * step + growth * n * (n - 1) / 2;
    return {
      values: { row: series(range(5).map(term)) },
      working: `${term(4)} + ${term(5) - term(4)}`,
      answer: term(5),
      mistakes: [term(5) - growth],
    };
  }),
  worked("undo-two-steps", [20, 7, 9], [
    "ضربتُ عددًا في {a} ثم طرحت {b} فبقي {left}. ما العدد؟",
    "I multiply a number by {a}, take away {b} and have {left}. What is the number?",
    "عددی را در {a} ضرب و {b} تا از آن کم کردم؛ {left} ماند. آن عدد چیست؟",
  ], ({ between }, level) => {
    const [answer, a, b] = [between(5, level + 5), between(3, level - 2), between(2, 9)];
    return {
      values: { a, b, left: answer * a - b },
      working: `${answer * a} ÷ ${a}`,
      answer,
    };
  }, [
    "نعيد ما طرحناه ثم نقسم",
    "Add back what was taken, then divide",
    "آنچه کم شد را برمی‌گردانیم و تقسیم می‌کنیم",
  ]),
  conversion("hours-to-minutes", [8, 2, 3], 60, [
    "كم دقيقة في {a} ساعات؟",
    "How many minutes are in {a} hours?",
    "{a} ساعت چند دقیقه است؟",
  ]),
  conversion("days-to-hours", [8, 4, 5], 24, [
    "كم ساعة في {a} أيام؟",
    "How many hours are in {a} days?",
    "{a} شبانه‌روز چند ساعت است؟",
  ]),
  conversion("metres-to-centimetres", [6, 1, 2], 100, [
    "كم سنتيمترًا في {a} أمتار؟",
    "How many centimetres are in {a} metres?",
    "{a} متر چند سانتی‌متر است؟",
  ]),
  conversion("years-to-months", [8, 2, 3], 12, [
    "كم شهرًا في {a} سنوات؟",
    "How many months are in {a} years?",
    "{a} سال چند ماه است؟",
  ]),
  {
    id: "round-to-hundred",
    plan: [18, 2, 4],
    text: [
      "قرّب {a} إلى أقرب مئة.",
      "Round {a} to the nearest hundred.",
      "{a} را به نزدیک‌ترین صدگان گرد کن.",
    ],
    explanation: [
      "بينه وبين {answer} أقل من خمسين.",
      "It is less than fifty away from {answer}.",
      "فاصله‌اش تا {answer} کمتر از پنجاه است.",
    ],
    make({ between, pick }, level) {
      const [answer, side] = [100 * between(4, 12 * level - 10), pick([-1, 1])];
      const rivals = [side, ...pick([[-side, 2 * side], [2 * side, 3 * side], [-side, -2 * side]])];
      return {
        values: { a: answer + side * between(11, 49) },
        answer: numbered(answer),
        rivals: rivals.map((n) => numbered(answer + 100 * n)),
      };
    },
  },
  {
    id: "multiple-of",
    plan: [20, 3, 6],
    text: [
      "أي عدد يقبل القسمة على {a} بلا باقٍ؟",
      "Which number divides exactly by {a}?",
      "کدام عدد بر {a} بخش‌پذیر است؟",
    ],
    explanation: WORKING,
    make({ between, shuffle }, level) {
      const a = between(level, level + 3);
      const wholes = shuffle(range(9)).map((n) => n + 4);
      const answer = a * at(wholes, 0);
      const rivals = wholes.slice(1).map((whole) => numbered(a * whole + between(1, a - 1)));
      return {
        values: { a, working: formula(`${a} × ${at(wholes, 0)} = ${answer}`) },
        answer: numbered(answer),
        rivals,
      };
    },
  },
  {
    id: "which-prime",
    plan: [14, 7, 9],
    text: ["أي عدد أولي؟", "Which number is prime?", "کدام عدد اول است؟"],
    explanation: [
      "لا يقبل {answer} القسمة إلا على نفسه وعلى 1.",
      "{answer} divides only by itself and 1.",
      "{answer} فقط بر خودش و 1 بخش‌پذیر است.",
    ],
    make({ pick, shuffle }, level) {
      const reach = 5 * (level - 6) + 1;
      return {
        answer: numbered(pick(PRIMES.slice(0, reach))),
        rivals: shuffle(ODD_COMPOSITES.slice(0, reach + 1)).map(numbered),
      };
    },
  },
  {
    id: "equal-fraction",
    plan: [18, 6, 9],
    text: [
      "أي كسر يساوي {fraction}؟",
      "Which fraction equals {fraction}?",
      "کدام کسر با {fraction} برابر است؟",
    ],
    explanation: [
      "نضرب البسط والمقام في {factor}.",
      "Multiply the top and the bottom by {factor}.",
      "صورت و مخرج را در {factor} ضرب می‌کنیم.",
    ],
    make({ between, pick }, level) {
      const [top, bottom] = pick<[number, number]>([
        [1, 3],
        [2, 3],
        [1, 4],
        [3, 4],
        [2, 5],
        [3, 5],
        [5, 6],
      ]);
      const factor = between(2, level - 3);
      const [a, b, slip] = [top * factor, bottom * factor, pick([-1, 1])];
      const over = (x: number, y: number): { name: Trio } => ({ name: formula(`${x}/${y}`) });
      const rivals = [over(a + slip, b), over(a, b - slip * 2), over(a + slip, b - slip * 2)];
      return { values: { fraction: over(top, bottom).name, factor }, answer: over(a, b), rivals };
    },
  },
];

import type { Trio } from "@/lib/i18n/lang.ts";
import { at, range } from "@/lib/platform/list.ts";
import type { Values } from "../phrase.ts";
import type { Span } from "./integers.ts";
import { forLevel, type Instance, type Puzzle } from "./puzzle.ts";
import { formula, series } from "./words.ts";

const WHAT_NEXT: Trio = [
  "ما العدد التالي في هذه السلسلة: {shown}، …؟",
  "Which number comes next: {shown}, …?",
  "عدد بعدی این دنباله چیست: {shown}، …؟",
];

/** `length` terms, each made from the one before and its place. */
function chain(
  first: number,
  length: number,
  next: (term: number, place: number) => number,
): number[] {
  const terms = [first];
  while (terms.length < length) terms.push(next(at(terms, terms.length - 1), terms.length - 1));
  return terms;
}

/** Shows all the terms but the last. Repeating the last gap is the commonest slip. */
function askLast(terms: number[], values: Values, slips: number[]): Instance | null {
  if (terms.some((term) => term <= 0)) return null;
  const back = (steps: number): number => at(terms, terms.length - 1 - steps);
  return {
    values: { shown: series(terms.slice(0, -1)), ...values },
    answer: back(0),
    mistakes: [2 * back(1) - back(2), ...slips.map((slip) => back(0) + slip)],
  };
}

const evenSteps: Puzzle = {
  id: "sequence-even-steps",
  quota: { 1: 55, 2: 45, 3: 40 },
  text: WHAT_NEXT,
  explanation: [
    "الفرق بين كل عدد والذي يليه {gap}.",
    "Each number is {gap} away from the one before.",
    "فاصلهٔ هر عدد با عدد بعدی {gap} است.",
  ],
  make({ between, pick }, level) {
    const step = pick(
      forLevel(level, { 1: [2, 3, 5, 10], 2: [4, 6, 7, -2, -3, -5], 3: [12, 13, 15, -7, -8, -9] }),
    );
    const first = step > 0 ? between(1, 20) : between(50, 99);
    const terms = chain(first, 5, (term) => term + step);
    return askLast(terms, { gap: Math.abs(step) }, [-1, 1, step, 2, -2]);
  },
};

const evenRatio: Puzzle = {
  id: "sequence-even-ratio",
  quota: { 3: 18, 4: 11 },
  text: WHAT_NEXT,
  explanation: [
    "كل عدد هو الذي قبله مضروبًا في {ratio}.",
    "Each number is the one before times {ratio}.",
    "هر عدد {ratio} برابر عدد پیش از خود است.",
  ],
  make({ between }, level) {
    const ratio = level === 3 ? 2 : 3;
    const first = between(2, level === 3 ? 21 : 13);
    const terms = chain(first, 6, (term) => term * ratio);
    return askLast(terms, { ratio }, [-at(terms, 3), at(terms, 3), -10, 10]);
  },
};

const growingGaps: Puzzle = {
  id: "sequence-growing-gaps",
  quota: { 4: 45, 5: 50 },
  text: WHAT_NEXT,
  explanation: [
    "الفرق بين الأعداد يزيد {growth} في كل مرة.",
    "The gap grows by {growth} each time.",
    "فاصلهٔ عددها هر بار {growth} واحد بیشتر می‌شود.",
  ],
  make({ between }, level) {
    const [growth, gap] = [level === 4 ? 1 : between(2, 5), between(1, 7)];
    const terms = chain(between(1, 25), 6, (term, place) => term + gap + place * growth);
    return askLast(terms, { growth }, [growth, 2 * growth, -growth - 1, 1]);
  },
};

const sumOfTwo: Puzzle = {
  id: "sequence-sum-of-two",
  quota: { 6: 60 },
  text: WHAT_NEXT,
  explanation: [
    "كل عدد هو مجموع العددين اللذين قبله.",
    "Each number is the sum of the two before it.",
    "هر عدد مجموع دو عدد پیش از خود است.",
  ],
  make({ between }) {
    const first = between(1, 12);
    const terms = [first, first + between(1, 9)];
    for (const place of range(5)) terms.push(at(terms, place) + at(terms, place + 1));
    return askLast(terms, {}, [at(terms, 3), -2, 2, 10]);
  },
};

const woven: Puzzle = {
  id: "sequence-woven",
  quota: { 6: 45, 7: 30 },
  text: WHAT_NEXT,
  explanation: [
    "هما سلسلتان متداخلتان، والدور الآن على التي تزيد {step} في كل مرة.",
    "Two sequences take turns, and the one that goes up by {step} is next.",
    "دو دنباله یکی‌درمیان آمده‌اند و نوبت دنباله‌ای است که {step} تا {step} تا زیاد می‌شود.",
  ],
  make({ between }, level) {
    const [first, step] = [between(2, 15), level === 6 ? between(2, 5) : between(6, 13)];
    const [other, otherStep] = level === 6 ? [between(30, 60), -between(1, 5)] : [
      between(8, 25),
      between(2, 5),
    ];
    const terms = range(7).map((place) =>
      place % 2 === 0 ? first + step * place / 2 : other + otherStep * (place - 1) / 2
    );
    const wrongTurn = other + 3 * otherStep - at(terms, 6);
    return askLast(terms, { step }, [wrongTurn, step, -1, 2]);
  },
};

const timesPlus: Puzzle = {
  id: "sequence-times-plus",
  quota: { 7: 35, 8: 40 },
  text: WHAT_NEXT,
  explanation: [
    "القاعدة واحدة في كل خطوة، وآخرها {working}.",
    "Every step follows one rule, and the last is {working}.",
    "همهٔ گام‌ها یک قاعده دارند و آخرینشان {working} است.",
  ],
  make({ between, pick }, level) {
    const [ratio, shift] = [level === 7 ? 2 : 3, pick([-4, -3, -2, -1, 1, 2, 3, 4, 5])];
    const first = between(2, 9);
    if (first * ratio + shift <= first) return null;
    const terms = chain(first, 6, (term) => term * ratio + shift);
    const change = `${shift < 0 ? "−" : "+"} ${Math.abs(shift)}`;
    const working = formula(`${at(terms, 4)} × ${ratio} ${change} = ${at(terms, 5)}`);
    return askLast(terms, { working }, [-shift, shift, -2 * shift, 10]);
  },
};

const alternating: Puzzle = {
  id: "sequence-alternating",
  quota: { 8: 45 },
  text: WHAT_NEXT,
  explanation: [
    "خطوتان تتناوبان: اضرب في {ratio}، ثم اطرح {drop}.",
    "Two steps take turns: multiply by {ratio}, then take away {drop}.",
    "دو گام یکی‌درمیان تکرار می‌شوند: ضرب در {ratio}، سپس منهای {drop}.",
  ],
  make({ between }) {
    const [first, ratio, drop] = [between(3, 9), between(2, 3), between(2, 8)];
    if (first * ratio - drop <= first) return null;
    const terms = chain(first, 8, (term, place) => place % 2 === 0 ? term * ratio : term - drop);
    const last = at(terms, 6);
    return askLast(terms, { ratio, drop }, [-drop, drop, drop * ratio, last - drop - last * ratio]);
  },
};

const powerGaps: Puzzle = {
  id: "sequence-power-gaps",
  quota: { 8: 35, 9: 25 },
  text: WHAT_NEXT,
  explanation: [
    "الفروق هي {kind} أعداد متتالية: {gaps}.",
    "The gaps are consecutive {kind}: {gaps}.",
    "فاصله‌ها {kind} عددهای پیاپی‌اند: {gaps}.",
  ],
  make({ between }, level) {
    const power = level === 8 ? 2 : 3;
    const kind: Trio = power === 2 ? ["مربعات", "squares", "مربع"] : ["مكعبات", "cubes", "مکعب"];
    const base = between(1, power === 2 ? 4 : 2);
    const gaps = range(5).map((place) => (base + place) ** power);
    const terms = chain(between(2, 20), 6, (term, place) => term + at(gaps, place));
    return askLast(terms, { kind, gaps: series(gaps) }, [-2, 2, -10, 10]);
  },
};

const farTerm: Puzzle = {
  id: "far-term",
  quota: { 7: 30, 8: 35 },
  text: [
    "تستمر السلسلة {shown}، … بالزيادة نفسها. ما الحد رقم {place} فيها؟",
    "The sequence {shown}, … keeps rising by the same step. What is term number {place}?",
    "دنبالهٔ {shown}، … با همین گام ادامه دارد. جملهٔ شمارهٔ {place} آن چند است؟",
  ],
  explanation: [
    "عدد الخطوات أقل من رقم الحد بواحد: {working}.",
    "There is one step fewer than the term's number: {working}.",
    "شمار گام‌ها یکی کمتر از شمارهٔ جمله است: {working}.",
  ],
  make({ between }, level) {
    const step = between(...forLevel<Span>(level, { 7: [3, 6], 8: [7, 14] }));
    const [first, place] = [between(2, 19), level === 7 ? 10 * between(2, 5) : between(23, 68)];
    const answer = first + (place - 1) * step;
    const shown = series(chain(first, 3, (term) => term + step));
    return {
      values: { shown, place, working: formula(`${first} + ${place - 1} × ${step} = ${answer}`) },
      answer,
      mistakes: [answer + step, place * step, answer - step, answer + 2 * step, answer - first],
    };
  },
};

export const SEQUENCES: Puzzle[] = [
  evenSteps,
  evenRatio,
  growingGaps,
  sumOfTwo,
  woven,
  timesPlus,
  alternating,
  powerGaps,
  farTerm,
];

import { same, type Values } from "@/lib/bank/generated/phrase.ts";
import type { Span } from "@/lib/bank/generated/procedural/integers.ts";
import { balanced, type Dice, diceFor } from "@/lib/bank/generated/procedural/puzzle.ts";
import { formula } from "@/lib/bank/generated/procedural/words.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { range } from "@/lib/platform/list.ts";
import { type ChildDraft, type Filling, keyOf, type Phrasing } from "../draft.ts";

/** How many questions to make, and the levels of the first and the last. */
export type Plan = readonly [count: number, easiest: number, hardest: number];

/** A template that makes up its own questions. */
export interface Maker extends Phrasing {
  plan: Plan;
  /** One question that is as hard as `level`, or `null` if the dice fell badly. */
  make(dice: Dice, level: number): Filling | null;
}

const TRIES_FOR_EACH = 500;

/** A maker's questions, the same on every run. Throws if it cannot fill its plan. */
export function draftsOf(maker: Maker): ChildDraft[] {
  const [count, easiest, hardest] = maker.plan;
  const dice = diceFor(maker.id);
  const byKey = new Map<string, ChildDraft>();
  for (let tries = 0; byKey.size < count; tries++) {
    if (tries > count * TRIES_FOR_EACH) throw new RangeError(`${maker.id} made only ${byKey.size}`);
    const level = easiest + Math.floor(byKey.size * (hardest - easiest + 1) / count);
    const filling = maker.make(dice, level);
    const draft = filling && { ...filling, phrasing: maker, level };
    if (draft && !byKey.has(keyOf(draft))) byKey.set(keyOf(draft), draft);
  }
  return [...byKey.values()];
}

export function times<T>(count: number, item: T): T[] {
  return range(count).map(() => item);
}

export function numbered(number: number): { name: Trio } {
  return { name: same(number) };
}

/** A number with wrong ones from the usual `mistakes` and from near it, on either side alike. */
export function numeric(
  dice: Dice,
  answer: number,
  mistakes: number[] = [],
  believable?: Span,
): Pick<Filling, "answer" | "rivals"> {
  // Among round numbers, one that is not round would be ruled out at a glance.
  const step = mistakes.length > 0 && [answer, ...mistakes].every((one) => one % 5 === 0) ? 5 : 1;
  const near = [-2, -1, 1, 2].map((slip) => answer + slip * step);
  const slips = [...mistakes, ...near].filter((number) => number !== answer);
  const wrong = balanced(answer, { mistakes: slips, believable }, dice);
  return { answer: numbered(answer), rivals: wrong.map((number) => numbered(Number(number))) };
}

export interface Worked {
  values: Values;
  /** The arithmetic that gives the answer, such as `3 + 4`. */
  working: string;
  answer: number;
  mistakes?: number[];
}

export const WORKING: Trio = ["الحل: {working}.", "Working: {working}.", "راه‌حل: {working}."];

/** A question whose answer is a whole number, explained by a `hint` and its working. */
export function worked(
  id: string,
  plan: Plan,
  text: Trio,
  draw: (dice: Dice, level: number) => Worked | null,
  hint?: Trio,
): Maker {
  return {
    id,
    plan,
    text,
    explanation: hint
      ? [`${hint[0]}: {working}.`, `${hint[1]}: {working}.`, `${hint[2]}: {working}.`]
      : WORKING,
    make(dice, level) {
      const drawn = draw(dice, level);
      if (!drawn || drawn.answer < 1 || !Number.isInteger(drawn.answer)) return null;
      const working = formula(`${drawn.working} = ${drawn.answer}`);
      return {
        values: { ...drawn.values, working },
        ...numeric(dice, drawn.answer, drawn.mistakes),
      };
    },
  };
}

/** Bare arithmetic: `draw` gives the expression, its value and the usual slips. */
export function bare(
  id: string,
  plan: Plan,
  draw: (dice: Dice, level: number) => [working: string, answer: number, ...mistakes: number[]],
): Maker {
  return worked(
    id,
    plan,
    ["ما ناتج {sum}؟", "What is {sum}?", "حاصل {sum} چند است؟"],
    (dice, level) => {
      const [working, answer, ...mistakes] = draw(dice, level);
      return { values: { sum: formula(working) }, working, answer, mistakes };
    },
  );
}

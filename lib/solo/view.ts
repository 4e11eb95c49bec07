import type { CategoryFace } from "@/lib/bank/category.ts";
import { optionsOf, type ShownPrompt, showPrompt, wordingFor } from "@/lib/bank/prompt.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { Aim } from "./action.ts";
import type { Open, Verdict } from "./attempt.ts";
import type { Gauges } from "./mode.ts";
import type { Position } from "./moves.ts";
import type { Gain } from "./points.ts";
import { dueAt } from "./question.ts";

export interface ClockView {
  limitMs: number;
  /** What the clock shows, and for how long it stands still first. */
  remainingMs: number;
  frozenMs: number;
  /** When the server will call time. */
  dueMs: number;
}

export interface RevealView {
  verdict: Verdict;
  correct: number;
  chosen: number | null;
  gain: Gain;
  explanation?: string;
  /** Nothing follows but the result, or the pause. */
  isLast: boolean;
}

/** All that a player may know of a question. It is the only way out of an attempt in play. */
export interface PlayView extends Aim, Gauges {
  /** Of this question, counted from 1. */
  number: number;
  done: number;
  /** `null` where there are none. */
  points: number | null;
  streak: number;
  category: CategoryFace;
  prompt: Omit<ShownPrompt, "answer">;
  options: string[];
  removed: number[];
  usedHelps: string[];
  clock: ClockView | null;
  reveal: RevealView | null;
}

function clockOf(open: Open, limitMs: number | null, now: number): ClockView | null {
  if (open.deadline === null || limitMs === null) return null;
  const frozenMs = Math.max(0, open.frozenUntil - now);
  const remainingMs = Math.max(0, open.deadline - now - frozenMs);
  const dueMs = dueAt(open) + 1 - now;
  return { limitMs: Math.max(limitMs, remainingMs), remainingMs, frozenMs, dueMs };
}

/** `null` unless a question or its answer is on the screen. */
export function playView<Progress>(
  { mode, attempt, standing }: Position<Progress>,
  lang: Lang,
): PlayView | null {
  if (attempt?.step.phase !== "question" && attempt?.step.phase !== "reveal") return null;
  const { step, done } = attempt;
  const { open } = step;
  const judged = step.phase === "reveal" ? step : null;
  const { explanation } = wordingFor(open.prompt, lang);
  const { answer: _, ...prompt } = showPrompt(open.prompt, lang, judged !== null);
  return {
    ...mode.gauges(attempt, standing),
    attempt: attempt.id,
    turn: attempt.turn,
    number: judged && judged.verdict !== "skipped" ? done : done + 1,
    done,
    points: mode.factor > 0 ? attempt.points : null,
    streak: attempt.streak,
    category: open.category,
    prompt,
    options: optionsOf(open, lang),
    removed: open.removed,
    usedHelps: open.helps,
    clock: judged ? null : clockOf(open, mode.limitMs, standing.now),
    reveal: judged && {
      verdict: judged.verdict,
      correct: open.order.indexOf(0),
      chosen: judged.chosen,
      gain: judged.gain,
      explanation,
      isLast: attempt.isOver || (mode.mustPause?.(standing) ?? false),
    },
  };
}

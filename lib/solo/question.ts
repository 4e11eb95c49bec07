// The life of one question: shown, helped, then judged.
import { WRONG_OPTIONS } from "@/lib/bank/options.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import type { Asking, Attempt, Help, Open, Revealing, Verdict } from "./attempt.ts";
import { gainFor, NO_GAIN, totalOf } from "./points.ts";

export const OPTIONS = WRONG_OPTIONS + 1;
export const MOST_FORGIVEN_MS = SECOND;
export const FREEZE_MS = 10 * SECOND;
export const EXTRA_TIME_MS = 5 * SECOND;
const REMOVED_BY_FIFTY = 2;

export interface Pace {
  /** The time for a question; `null` for no clock. */
  limitMs: number | null;
  /** Multiplies the points; 0 where there are none. */
  factor: number;
}

export type Timing = Pick<Open, "shownAt" | "deadline" | "delayMs">;

/** The gap between asking for a question and fetching it is one round trip, as the server sees it. */
export function timingFor({ limitMs }: Pace, askedAt: number, now: number): Timing {
  return {
    shownAt: now,
    deadline: limitMs === null ? null : now + limitMs,
    delayMs: Math.min(MOST_FORGIVEN_MS, Math.max(0, now - askedAt)),
  };
}

/** The last moment at which an answer may arrive. */
export function dueAt({ deadline, delayMs }: Timing): number {
  return deadline === null ? Infinity : deadline + delayMs;
}

/** A question as it is dealt. */
export type Dealt = Pick<Open, "prompt" | "category">;

export function ask(
  attempt: Attempt,
  { prompt, category }: Dealt,
  timing: Timing,
  random: Random,
): Attempt<Asking> {
  const open: Open = {
    ...timing,
    prompt,
    category,
    order: random.shuffle(range(OPTIONS)),
    removed: [],
    helps: [],
    frozenUntil: 0,
  };
  return { ...attempt, turn: attempt.turn + 1, step: { phase: "question", open } };
}

function reveal(
  attempt: Attempt<Asking>,
  verdict: Verdict,
  chosen: number | null = null,
  gain = NO_GAIN,
): Attempt<Revealing> {
  const step: Revealing = { phase: "reveal", open: attempt.step.open, verdict, chosen, gain };
  if (verdict === "skipped") return { ...attempt, step };
  const isRight = verdict === "right";
  return {
    ...attempt,
    step,
    done: attempt.done + 1,
    right: attempt.right + Number(isRight),
    streak: isRight ? attempt.streak + 1 : 0,
    points: attempt.points + totalOf(gain),
  };
}

export function timeOut(attempt: Attempt<Asking>): Attempt<Revealing> {
  return reveal(attempt, "timeout");
}

/** The bonus is by real time against the plain limit, so no help can raise it. */
export function answer(
  attempt: Attempt<Asking>,
  option: number,
  { limitMs, factor }: Pace,
  now: number,
): Attempt<Revealing> | Refusal {
  const { open } = attempt.step;
  if (now > dueAt(open)) return refuse("answer_late");
  if (open.order[option] === undefined || open.removed.includes(option)) {
    return refuse("bad_choice");
  }
  if (open.order[option] !== 0) return reveal(attempt, "wrong", option);
  const elapsedMs = Math.max(0, now - open.shownAt - open.delayMs);
  const gain = limitMs === null ? NO_GAIN : gainFor(elapsedMs, limitMs, attempt.streak + 1, factor);
  return reveal(attempt, "right", option, gain);
}

export function wrongOptions(order: Open["order"]): number[] {
  return range(OPTIONS).filter((option) => order[option] !== 0);
}

/** The options that are gone after a 50:50: those that were already, and two more wrong ones. */
export function removedByFifty(order: Open["order"], gone: number[], random: Random): number[] {
  const standing = wrongOptions(order).filter((option) => !gone.includes(option));
  return [...gone, ...random.shuffle(standing).slice(0, REMOVED_BY_FIFTY)];
}

function effectOf(help: Help, open: Open, now: number, random: Random): Partial<Open> {
  const later = (ms: number): number | null => open.deadline === null ? null : open.deadline + ms;
  if (help === "freeze") return { deadline: later(FREEZE_MS), frozenUntil: now + FREEZE_MS };
  if (help === "time") return { deadline: later(EXTRA_TIME_MS) };
  return { removed: removedByFifty(open.order, open.removed, random) };
}

export function applyHelp(
  attempt: Attempt<Asking>,
  help: Help,
  now: number,
  random: Random,
): Attempt<Asking> | Attempt<Revealing> | Refusal {
  const { open } = attempt.step;
  if (now > dueAt(open)) return refuse("answer_late");
  if (open.helps.includes(help)) return refuse("help_used");
  if (help === "skip") return reveal(attempt, "skipped");
  const helped = { ...open, ...effectOf(help, open, now, random), helps: [...open.helps, help] };
  return { ...attempt, step: { phase: "question", open: helped } };
}

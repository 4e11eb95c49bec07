import type { Badge } from "@/content/badges.ts";
import type { CategoryFace } from "@/lib/bank/category.ts";
import type { Prompt } from "@/lib/bank/prompt.ts";
import type { Difficulty } from "@/lib/bank/taxonomy.ts";
import type { Trail } from "@/lib/bank/windows/mix.ts";
import type { Amounts } from "@/lib/ledger/ledger.ts";
import type { Gain } from "./points.ts";

export const HELPS = ["freeze", "fifty", "time", "skip"] as const;
export type Help = typeof HELPS[number];
export type HelpCounts = Record<Help, number>;

/** A question on a player's screen. */
export interface Open {
  prompt: Prompt;
  category: CategoryFace;
  /** What each option shows: 0 for the answer, and 1 to 3 for the wrong ones. */
  order: number[];
  /** The options that 50:50 has taken away. */
  removed: number[];
  helps: Help[];
  shownAt: number;
  /** `null` where there is no clock. */
  deadline: number | null;
  frozenUntil: number;
  /** The player's round trip, which does not count against them. */
  delayMs: number;
}

export type Verdict = "right" | "wrong" | "timeout" | "skipped";

export interface Asking {
  phase: "question";
  open: Open;
}

export interface Revealing {
  phase: "reveal";
  open: Open;
  verdict: Verdict;
  chosen: number | null;
  gain: Gain;
}

export type Step =
  /** The player has asked for a question. It is drawn when their browser comes to fetch it. */
  | { phase: "ready"; since: number }
  | Asking
  | Revealing
  /** Out of hearts, or with `dry` out of questions. It resumes where it stopped. */
  | { phase: "paused"; dry?: { returnsAt: number | null } }
  | { phase: "ended" };

/** A stage's row of the table. */
export interface Terms {
  questions: number;
  difficulty: Difficulty;
  hearts: number;
}

/** One go at a stage, a survival run, a day's challenge or a round of practice. */
export interface Attempt<At extends Step = Step> {
  id: string;
  startedAt: number;
  /** The site's day on which it began. */
  day: string;
  step: At;
  /** Counts the questions shown, so that a move can name the one it is meant for. */
  turn: number;
  /** Questions used up: right, wrong or timed out. A skipped one is replaced. */
  done: number;
  right: number;
  streak: number;
  points: number;
  /** No question is left, and the rewards are paid. */
  isOver: boolean;
  /** What it has added to the player's balances. */
  earned: Amounts;
  badges: Badge[];
  trail: Trail;
  /** As they stood when it began, so that a change of the table leaves it alone. */
  terms?: Terms;
}

export function newAttempt(id: string, now: number, day: string, streak = 0): Attempt {
  return {
    id,
    startedAt: now,
    day,
    step: { phase: "ready", since: now },
    turn: 0,
    done: 0,
    right: 0,
    streak,
    points: 0,
    isOver: false,
    earned: {},
    badges: [],
    trail: [],
  };
}

export function isAsking(attempt: Attempt): attempt is Attempt<Asking> {
  return attempt.step.phase === "question";
}

export function missesOf({ done, right }: Attempt): number {
  return done - right;
}

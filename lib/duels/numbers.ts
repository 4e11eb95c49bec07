import type { Difficulty } from "@/lib/bank/taxonomy.ts";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/clock.ts";

export const ROUNDS = 6;
export const QUESTIONS_PER_ROUND = 3;
export const QUESTIONS = ROUNDS * QUESTIONS_PER_ROUND;
export const CATEGORIES_OFFERED = 3;
export const QUESTION_MS = 15 * SECOND;
export const TURN_MS = 48 * HOUR;
export const REMINDER_LEAD_MS = 6 * HOUR;
/** How long a duel waits for its second player. */
export const INVITATION_MS = 7 * DAY;
export const SEARCH_MS = 48 * HOUR;
export const FINISHED_KEPT_MS = 30 * DAY;
export const MOST_OPEN_DUELS = 10;

export const HELPS = ["fifty", "second", "crowd"] as const;
export type Help = typeof HELPS[number];
export const HELP_PRICES: Record<Help, number> = { fifty: 40, second: 40, crowd: 30 };
/** Fewer answers than this make no honest percentages. */
export const LEAST_CROWD = 10;

export const PRIZES = {
  win: { coins: 40, cups: 25 },
  draw: { coins: 15, cups: 5 },
  loss: { coins: 5, cups: -12 },
} as const;
export const PERFECT_COINS = 30;
export const CASUAL_COINS_PER_DAY = 100;
export const CUP_DUELS_PER_PAIR_PER_DAY = 2;
/** A win by resignation before this round pays nothing. */
export const FIRST_PAYING_ROUND = 3;

export const FULL_ENERGY = 5;
export const ENERGY_REFILL_MS = 30 * MINUTE;
export const STREAK_COINS = [20, 30, 40, 50, 60, 80, 150] as const;

/** A waiting player meets those within so many cups, and the reach grows as they wait. */
export const NEAR_CUPS = 100;
export const REACH_PER_MINUTE = 50;
export const MERGE_AFTER_MS = 2 * MINUTE;

/** How often the practice bot is right, in percent. */
export const BOT_SKILL: Record<Difficulty, number> = {
  very_easy: 90,
  easy_relative: 85,
  easy: 75,
  medium_easy: 65,
  medium_rel: 60,
  medium: 50,
  hard: 40,
  very_hard: 33,
  extreme_hard: 28,
};

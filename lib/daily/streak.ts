import { DAY } from "@/lib/platform/clock.ts";

/** Days in a row on which the challenge was finished. Absence takes nothing that was earned. */
export interface Streak {
  lastDay: string | null;
  length: number;
  best: number;
  /** Every day ever finished. */
  days: number;
}

export const NO_STREAK: Streak = { lastDay: null, length: 0, best: 0, days: 0 };

/** The streak's length as it stands on a day: it lives on until that day is missed. */
export function lengthOn({ lastDay, length }: Streak, day: string): number {
  return lastDay !== null && Date.parse(day) - Date.parse(lastDay) <= DAY ? length : 0;
}

export function extended(streak: Streak, day: string): Streak {
  const length = lengthOn(streak, day) + 1;
  return { lastDay: day, length, best: Math.max(streak.best, length), days: streak.days + 1 };
}

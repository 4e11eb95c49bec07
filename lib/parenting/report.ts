import { z } from "zod";
import { minutesSince } from "@/lib/family/screen_time.ts";
import {
  type DayEffort,
  type Effort,
  learningOf,
  NO_EFFORT,
  type Tally,
} from "@/lib/kids/progress.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { range, sum } from "@/lib/platform/list.ts";

const SATURDAY = 6;
/** A child's days are kept a little longer than this. */
export const WEEKS_KEPT = 52;
/** Fewer answers than this say little about a subject. */
const ENOUGH_ANSWERS = 5;
const SECURE_PERCENT = 70;

export interface Week extends Effort {
  /** Its Saturday. */
  start: string;
  minutes: number;
  days: (DayEffort & { minutes: number })[];
}

export function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

export function weekStart(day: string): string {
  return dayAfter(day, -((new Date(day).getUTCDay() - SATURDAY + 7) % 7));
}

export function oldestWeek(today: string): string {
  return dayAfter(weekStart(today), -7 * (WEEKS_KEPT - 1));
}

/** The start of the week that holds a typed day, if that week has begun and is still kept. */
export function weekFrom(typed: string, today: string): string | null {
  const { data: day } = z.iso.date().safeParse(typed);
  const isKept = day && day >= oldestWeek(today) && day < dayAfter(weekStart(today), 7);
  return isKept ? weekStart(day) : null;
}

function total<Key extends string>(items: Record<Key, number>[], key: Key): number {
  return sum(items.map((item) => item[key]));
}

function tallyOf(tallies: Tally[]): Tally {
  return { answers: total(tallies, "answers"), right: total(tallies, "right") };
}

export function weekOf(start: string, played: DayEffort[], minutes: Map<string, number>): Week {
  const days = range(7).map((n) => dayAfter(start, n)).map((day) => ({
    ...played.find((effort) => effort.day === day) ?? { ...NO_EFFORT, day },
    minutes: minutes.get(day) ?? 0,
  }));
  const subjects = [...new Set(days.flatMap((day) => Object.keys(day.subjects)))]
    .map((subject) => [subject, tallyOf(days.flatMap((day) => day.subjects[subject] ?? []))]);
  return {
    ...tallyOf(days),
    subjects: Object.fromEntries(subjects),
    lessons: total(days, "lessons"),
    games: total(days, "games"),
    stars: total(days, "stars"),
    minutes: total(days, "minutes"),
    start,
    days,
  };
}

export function percentRight({ answers, right }: Tally): number {
  return answers === 0 ? 0 : Math.round(100 * right / answers);
}

/** The subject that went best, and the one that most needs practice. Either may be missing. */
export function highlights({ subjects }: Effort): { strong?: string; weak?: string } {
  const ranked = Object.entries(subjects)
    .flatMap(([subject, tally]) =>
      tally && tally.answers >= ENOUGH_ANSWERS ? [{ subject, percent: percentRight(tally) }] : []
    ).sort((a, b) => b.percent - a.percent);
  return {
    strong: ranked.find(({ percent }) => percent >= SECURE_PERCENT)?.subject,
    weak: ranked.findLast(({ percent }) => percent < SECURE_PERCENT)?.subject,
  };
}

export interface History {
  totals: Effort;
  /** Oldest first. */
  weeks: Week[];
}

/** A child's totals, and `count` weeks that end with the one that holds `day`. */
export async function historyOf(
  kv: Deno.Kv,
  child: string,
  { day, count, now }: { day: string; count: number; now: number },
): Promise<History> {
  const first = dayAfter(weekStart(day), -7 * (count - 1));
  const [{ days, ...totals }, minutes] = await Promise.all([
    learningOf(kv, child, now),
    minutesSince(kv, child, first),
  ]);
  return { totals, weeks: range(count).map((n) => weekOf(dayAfter(first, 7 * n), days, minutes)) };
}

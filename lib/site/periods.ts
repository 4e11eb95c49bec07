import { DAY } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import type { Period } from "./store.ts";

export const PERIODS = ["day", "week", "month"] as const;

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

/** The name of the period that holds a day: the day itself, its Sunday, or "2027-01". */
export function periodOf(period: Period, day: string): string {
  if (period === "week") return addDays(day, -new Date(day).getUTCDay());
  return period === "month" ? day.slice(0, 7) : day;
}

/** The names of the latest periods, oldest first, ending with today's. */
export function latestPeriods(period: Period, today: string, count: number): string[] {
  let day = today;
  return range(count).map(() => {
    const name = periodOf(period, day);
    day = addDays(period === "month" ? `${name}-01` : name, -1);
    return name;
  }).reverse();
}

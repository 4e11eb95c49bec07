// Anonymous counters: sums under a period's name, with nothing about who was counted.
import type { Basics } from "@/lib/platform/basics.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { deleteUnder } from "@/lib/platform/kv.ts";
import { sum } from "@/lib/platform/list.ts";
import { addDays, latestPeriods } from "./periods.ts";
import { keys, type Period } from "./store.ts";

export const DAYS_SHOWN = 30;
export const DAYS_KEPT = 90;

export type Metric =
  | "visitors"
  | `${"opened" | "started" | "finished"}:${string}`
  /** A language, a subject and a difficulty whose pool had to show a locked question. */
  | `borrowed:${string}:${string}:${string}`
  /** A player was told to wait, since no question could be shown. */
  | "ran_out";

export type Count = [period: Period, name: string, metric: Metric];

type Timed = Pick<Basics, "clock" | "settings">;

export function countKey([period, name, metric]: Count): Deno.KvKey {
  return [...keys.counts(period), name, metric];
}

export function countToday({ clock, settings }: Timed, metric: Metric): Count {
  return ["day", dayOf(clock.now(), settings), metric];
}

/** Counts one in the commit of the thing that is counted, so that it counts exactly once. */
export function countIn(commit: Deno.AtomicOperation, services: Timed, metric: Metric): void {
  commit.sum(countKey(countToday(services, metric)), 1n);
}

export interface PeriodCounts {
  name: string;
  counts: Map<string, number>;
}

/** The latest periods, oldest first, the empty ones too. */
export async function latestCounts(
  { kv, clock, settings }: Basics,
  period: Period,
  length: number,
): Promise<PeriodCounts[]> {
  const names = latestPeriods(period, dayOf(clock.now(), settings), length);
  const found = new Map(names.map((name) => [name, new Map<string, number>()]));
  const prefix = keys.counts(period);
  const list = kv.list<Deno.KvU64>({ prefix, start: [...prefix, names[0] ?? ""] }, {
    batchSize: 500,
  });
  for await (const { key, value } of list) {
    found.get(String(key.at(-2)))?.set(String(key.at(-1)), Number(value.value));
  }
  return [...found].map(([name, counts]) => ({ name, counts }));
}

/** The sum over some periods of one metric or, given "started:", of every game's. */
export function totalOf(periods: readonly PeriodCounts[], wanted: Metric): number {
  const matches = (metric: string): boolean =>
    wanted.endsWith(":") ? metric.startsWith(wanted) : metric === wanted;
  const counted = periods.flatMap(({ counts }) => [...counts]);
  return sum(counted.map(([metric, count]) => matches(metric) ? count : 0));
}

/** Weeks and months are few, and stay. */
export async function sweepOldCounts({ kv, clock, settings }: Basics): Promise<void> {
  const prefix = keys.counts("day");
  const end = [...prefix, addDays(dayOf(clock.now(), settings), -DAYS_KEPT)];
  await deleteUnder(kv, { prefix, end });
  await deleteUnder(kv, { prefix: keys.unreadCounts() });
}

import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { keys } from "./store.ts";

const DAYS_KEPT_MS = 370 * DAY;

export interface Tally {
  answers: number;
  /** Right at the first try. */
  right: number;
}

/** What a child did over some time. The tally is the sum of the subjects'. */
export interface Effort extends Tally {
  subjects: Partial<Record<string, Tally>>;
  /** Finished lessons and challenges. */
  lessons: number;
  /** Finished memory, attention and logic games. */
  games: number;
  stars: number;
}

export interface DayEffort extends Effort {
  /** The site's day, as "2027-01-31". */
  day: string;
}

export interface Learning extends Effort {
  /** The days with any play, oldest first, for about a year. */
  days: DayEffort[];
}

export type Gain = Partial<Pick<Effort, "lessons" | "games" | "stars">> & {
  answer?: { subject: string; right: boolean };
};

export const NO_EFFORT: Effort = {
  answers: 0,
  right: 0,
  subjects: {},
  lessons: 0,
  games: 0,
  stars: 0,
};

function withGain(effort: Effort, { answer, lessons = 0, games = 0, stars = 0 }: Gain): Effort {
  const counted = ({ answers, right }: Tally = NO_EFFORT): Tally =>
    answer ? { answers: answers + 1, right: right + Number(answer.right) } : { answers, right };
  return {
    ...counted(effort),
    subjects: {
      ...effort.subjects,
      ...answer && { [answer.subject]: counted(effort.subjects[answer.subject]) },
    },
    lessons: effort.lessons + lessons,
    games: effort.games + games,
    stars: effort.stars + stars,
  };
}

export async function totalsOf(kv: Deno.Kv, child: string): Promise<Effort> {
  return (await kv.get<Effort>(keys.totals(child))).value ?? NO_EFFORT;
}

/** A child's totals since the first day, and their days one by one. */
export async function learningOf(kv: Deno.Kv, child: string, now: number): Promise<Learning> {
  // KV removes an expired row in its own time, so the list starts after them.
  const oldest = new Date(now - DAYS_KEPT_MS).toISOString().slice(0, 10);
  const prefix = keys.days(child);
  const rows = kv.list<Effort>({ prefix, start: [...prefix, oldest] }, { batchSize: 400 });
  const [totals, days] = await Promise.all([
    totalsOf(kv, child),
    Array.fromAsync(rows, ({ key, value }) => ({ ...value, day: String(key.at(-1)) })),
  ]);
  return { ...totals, days };
}

/** Adds a gain to the totals and to today, as part of the caller's commit. Gives the new totals. */
export async function addGain(
  { kv, clock, settings }: Pick<Basics, "kv" | "clock" | "settings">,
  commit: Deno.AtomicOperation,
  child: string,
  gain: Gain,
): Promise<Effort> {
  const [totals, today] = await kv.getMany<[Effort, Effort]>([
    keys.totals(child),
    [...keys.days(child), dayOf(clock.now(), settings)],
  ]);
  const after = withGain(totals.value ?? NO_EFFORT, gain);
  commit.check(totals, today)
    .set(totals.key, after)
    .set(today.key, withGain(today.value ?? NO_EFFORT, gain), { expireIn: DAYS_KEPT_MS });
  return after;
}

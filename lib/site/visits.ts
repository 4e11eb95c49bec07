// Counts a browser once in each period. What was counted is kept in its own cookie, not here.
import { z } from "zod";
import type { Count } from "./counts.ts";
import { isGameId, withHall } from "./games.ts";
import { periodOf, PERIODS } from "./periods.ts";

const daySchema = z.iso.date();

export interface Visit {
  /** The last day counted and that day's games, as "2027-01-31.quiz.duels". */
  cookie: string;
  counts: Count[];
}

/** What a page view adds, given the browser's cookie. `null` when it adds nothing. */
export function visitOn(today: string, cookie: string, game?: string): Visit | null {
  const [day = "", ...listed] = cookie.split(".");
  const lastDay = day === today || daySchema.safeParse(day).success ? day : null;
  const opened = lastDay === today ? listed.filter(isGameId) : [];
  const fresh = (game ? withHall(game) : []).filter((id) => !opened.includes(id));
  if (lastDay === today && fresh.length === 0) return null;
  const periods = PERIODS.filter((period) =>
    lastDay === null || periodOf(period, lastDay) !== periodOf(period, today)
  );
  return {
    cookie: [today, ...new Set([...opened, ...fresh])].join("."),
    counts: [
      ...periods.map((period): Count => [period, periodOf(period, today), "visitors"]),
      ...fresh.map((id): Count => ["day", today, `opened:${id}`]),
    ],
  };
}

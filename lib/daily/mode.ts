import type { Badge } from "@/content/badges.ts";
import { Dry } from "@/lib/bank/windows/draw.ts";
import { History } from "@/lib/bank/windows/history.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { HOUR, SECOND } from "@/lib/platform/clock.ts";
import type { Mode } from "@/lib/solo/mode.ts";
import { DAILY_DIFFICULTIES, dailyCard } from "./set.ts";
import { extended, NO_STREAK, type Streak } from "./streak.ts";

export const DAILY_QUESTIONS = DAILY_DIFFICULTIES.length;
/** Achievement points for finishing, whatever the score, since the answers can be passed round. */
export const DAILY_REWARD = 5;
/** One that began just before midnight can be finished, and counts for the day it began. */
const GRACE_MS = HOUR;

/** By days in a row. */
export const STREAK_BADGES: Record<number, Badge> = {
  3: "streak_3",
  7: "streak_7",
  30: "streak_30",
};

export const DAILY: Mode<Streak> = {
  name: "daily",
  slot: "daily",
  fresh: NO_STREAK,
  accounts: [],
  limitMs: 30 * SECOND,
  factor: 0,
  isWindowed: false,

  enter: ({ progress, today }) =>
    progress.lastDay !== null && progress.lastDay >= today ? refuse("daily_done") : {},

  settle({ done, day }, { progress }) {
    if (done < DAILY_QUESTIONS) return { isOver: false };
    const streak = extended(progress, day);
    const badge = streak.best > progress.best ? STREAK_BADGES[streak.best] : undefined;
    return {
      isOver: true,
      progress: streak,
      changes: { achievement: DAILY_REWARD },
      event: `daily:${day}`,
      badges: badge && [badge],
    };
  },

  hasLapsed: ({ day, startedAt }, { now, today }) => day !== today && now - startedAt > GRACE_MS,
  gauges: () => ({ questions: DAILY_QUESTIONS }),

  async draw(services, { player, attempt, now }) {
    const card = await dailyCard(services, attempt.day, attempt.done);
    if (!card) return new Dry(null);
    const history = await History.load(services.kv, player);
    return { card, apply: (commit) => history.record(commit, [card.hash], now) };
  },
};

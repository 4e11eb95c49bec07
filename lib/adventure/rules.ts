import type { Badge } from "@/content/badges.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import type { Amounts } from "@/lib/ledger/ledger.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { put } from "@/lib/platform/list.ts";
import type { Attempt, Revealing } from "@/lib/solo/attempt.ts";
import type { Effects, Rules, Standing } from "@/lib/solo/mode.ts";
import {
  currentStage,
  DAILY_HEARTS,
  FIRST_HEARTS,
  HALVES,
  heartsOf,
  type Journey,
  mustWait,
  NEW_JOURNEY,
} from "./journey.ts";
import type { Stage } from "./stages.ts";
import { achievementFor, MOST_STARS, starsFor } from "./stars.ts";

export const QUESTION_MS = 30 * SECOND;

const STAGE_BADGES: Record<number, Badge> = {
  1: "first_stage",
  20: "first_world",
  100: "half_way",
  200: "journey_end",
};
const PERFECT_STAGES_FOR_BADGE = 10;

type Settled = Required<Pick<Effects<Journey>, "progress" | "changes" | "badges">>;

/** What one answer changes. Points are paid only past the stage's best. */
function afterAnswer(
  { stage }: Stage,
  { step, points }: Attempt<Revealing>,
  standing: Standing<Journey>,
): Settled {
  const { progress } = standing;
  const best = progress.points[stage - 1] ?? 0;
  const changes: Amounts = {
    competition: Math.max(0, points - best),
    answers: Number(step.chosen !== null),
    hearts: step.verdict === "right" ? 0 : -HALVES * Math.min(1, heartsOf(standing)),
  };
  const bests = put(progress.points, stage - 1, Math.max(best, points), 0);
  return { progress: { ...progress, points: bests }, changes, badges: [] };
}

function afterFinish(
  { stage, questions, hearts }: Stage,
  { right, streak }: Attempt,
  { progress, changes }: Settled,
): Settled {
  const before = progress.stars[stage - 1] ?? 0;
  const stars = put(progress.stars, stage - 1, Math.max(before, starsFor(right, questions)), 0);
  const achievement = achievementFor(stars[stage - 1] ?? 0) - achievementFor(before);
  const perfect = (of: number[]): number => of.filter((count) => count === MOST_STARS).length;
  const badges: Badge[] =
    perfect(stars) === PERFECT_STAGES_FOR_BADGE && perfect(progress.stars) < perfect(stars)
      ? ["star_gatherer"]
      : [];
  if (before > 0) {
    return { progress: { ...progress, stars }, changes: { ...changes, achievement }, badges };
  }
  const badge = STAGE_BADGES[stage];
  return {
    progress: { ...progress, stars, streak },
    changes: { ...changes, achievement, hearts: (changes.hearts ?? 0) + HALVES * hearts },
    badges: badge ? [badge, ...badges] : badges,
  };
}

/** The hearts that come with entering: the first ones, or the day's at zero. */
function heartsOnEntry(standing: Standing<Journey>): Effects<Journey> {
  const { progress, today } = standing;
  if (!progress.hasBegun) {
    const changes = { hearts: HALVES * FIRST_HEARTS };
    return { progress: { ...progress, hasBegun: true }, changes, event: "hearts:first" };
  }
  if (heartsOf(standing) > 0) return {};
  const changes = { hearts: HALVES * DAILY_HEARTS };
  return { progress: { ...progress, refilledOn: today }, changes, event: `hearts:${today}` };
}

/** `rowOf` gives the row that an attempt is played by. */
export function stageRules(stage: Stage, rowOf: (attempt: Attempt) => Stage): Rules<Journey> {
  const { stage: _, ...terms } = stage;
  return {
    terms,
    name: "adventure",
    slot: `stage-${stage.stage}`,
    fresh: NEW_JOURNEY,
    accounts: ["hearts"],
    limitMs: QUESTION_MS,
    factor: 1,
    isWindowed: true,

    enter(standing) {
      const current = currentStage(standing.progress);
      if (stage.stage > current) return refuse("stage_locked", { stage: current });
      if (mustWait(standing)) return refuse("no_hearts");
      const streak = stage.stage === current ? standing.progress.streak : 0;
      return { ...heartsOnEntry(standing), streak };
    },

    settle(attempt, standing) {
      const settled = afterAnswer(stage, attempt, standing);
      const row = rowOf(attempt);
      const isOver = attempt.done >= row.questions;
      return { ...isOver ? afterFinish(row, attempt, settled) : settled, isOver };
    },

    mustPause: (standing) => heartsOf(standing) === 0,
    withHelps: (journey, helps) => ({ ...journey, helps }),

    gauges: (attempt, standing) => ({
      questions: rowOf(attempt).questions,
      hearts: heartsOf(standing),
      helps: standing.progress.helps,
    }),
  };
}

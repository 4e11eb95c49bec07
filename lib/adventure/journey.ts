import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Help, HelpCounts } from "@/lib/solo/attempt.ts";
import type { Standing } from "@/lib/solo/mode.ts";

/** The ledger counts hearts in halves. */
export const HALVES = 2;
export const FIRST_HEARTS = 2;
export const DAILY_HEARTS = 2;
export const STAGES_PER_HELP = 5;

/** A player's way through the adventure. */
export interface Journey {
  /** Whether the first hearts have been given. */
  hasBegun: boolean;
  /** The best stars of each finished stage, so its length is the number finished. */
  stars: number[];
  /** The best points of each stage, which are what it has paid. */
  points: number[];
  /** Right answers in a row at the end of the last new stage. It runs on into the next. */
  streak: number;
  helps: HelpCounts;
  helpsChosen: number;
  /** The last day on which hearts came back. */
  refilledOn: string | null;
}

export const NEW_JOURNEY: Journey = {
  hasBegun: false,
  stars: [],
  points: [],
  streak: 0,
  helps: { freeze: 0, fifty: 0, time: 0, skip: 0 },
  helpsChosen: 0,
  refilledOn: null,
};

/** The first unfinished stage; one past the last when all are finished. */
export function currentStage({ stars }: Journey): number {
  return stars.length + 1;
}

export function heartsOf({ progress, balances }: Standing<Journey>): number {
  return progress.hasBegun ? (balances.hearts ?? 0) / HALVES : FIRST_HEARTS;
}

/** No hearts are left, and today's have been taken. */
export function mustWait(standing: Standing<Journey>): boolean {
  return heartsOf(standing) === 0 && standing.progress.refilledOn === standing.today;
}

export function choicesOwed({ stars, helpsChosen }: Journey): number {
  return Math.floor(stars.length / STAGES_PER_HELP) - helpsChosen;
}

/** `nth` counts the player's choices from 1, so that a form sent twice chooses once. */
export function withChosenHelp(journey: Journey, help: Help, nth: number): Journey | Refusal {
  if (choicesOwed(journey) < 1 || nth !== journey.helpsChosen + 1) return refuse("no_help_owed");
  const helps = { ...journey.helps, [help]: journey.helps[help] + 1 };
  return { ...journey, helps, helpsChosen: nth };
}

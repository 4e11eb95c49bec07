import { SECOND } from "@/lib/platform/clock.ts";

export const SEATS = { min: 2, max: 12 };
export const ROUNDS = { min: 4, max: 12, usual: 8, offered: [4, 6, 8, 10, 12] };
export const MAX_LIE_LENGTH = 40;
/** Decoys fill a list up to this, so that a player has four to choose from beside their own. */
export const LEAST_OPTIONS = 5;
export const POINTS = { truth: 2, eachFooled: 1 };
/** `reveal` runs once for each lie that somebody believed. */
export const PHASE_MS = {
  write: 60 * SECOND,
  pick: 30 * SECOND,
  reveal: 5 * SECOND,
  truth: 10 * SECOND,
};

import { SECOND } from "@/lib/platform/clock.ts";

export const PLAYERS = { min: 3, max: 20 } as const;
/** How many words a caught outsider picks from. */
export const OPTIONS = 6;
export const POINTS = { escaped: 2, guessed: 1, caught: 0, rightVote: 1 } as const;
/** How many ready-made questions there are, for an asker who is stuck. */
export const IDEAS = 8;
/** How many clues a person among bots chooses their answer from. */
export const REPLIES = 3;
/** Room for every name at its longest, and still one message. */
export const MAX_NAMES_LENGTH = 1000;

/** In `questions` the limit is for one turn. */
export const LIMIT_MS = {
  topic: 30 * SECOND,
  card: 40 * SECOND,
  questions: 45 * SECOND,
  vote: 60 * SECOND,
  guess: 30 * SECOND,
  reveal: 20 * SECOND,
} as const;

/** Those who know the word are always the majority. */
export function mostOutsiders(people: number): number {
  return Math.max(1, Math.floor((people - 1) / 2));
}

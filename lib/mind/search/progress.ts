import type { MindGame } from "../game.ts";
import { type Ladder, LADDER_LEVELS, mergeLadders } from "../ladder.ts";

/** A level left open overnight should not flatten the chart. */
export const MOST_SECONDS_A_WORD = 300;

/** A session's score is the seconds that a level took for each word. */
export type SearchProgress = Ladder<{ found: number[] }>;

export const SEARCH: MindGame<SearchProgress> = {
  id: "search",
  art: "magnifying-glass-tilted-left",
  hue: 12,
  empty: { solved: 0, marks: { found: [] }, sessions: [] },
  merge: mergeLadders,
  best: ({ solved }) => solved || null,
  history: ({ sessions }) => sessions,
  levels: LADDER_LEVELS,
  hasPacks: true,
};

import { put, sum } from "@/lib/platform/list.ts";
import type { MindGame } from "../game.ts";
import { type Ladder, LADDER_LEVELS, mergeLadders } from "../ladder.ts";
import { mergeHighest } from "../merging.ts";
import type { Marks } from "./rules.ts";

const FIRST_STARS = 10;
export const HINT_COST = 5;

/** Counts are kept by level, so that a level played on two devices pays and costs once. */
export interface WordsProgress extends Ladder<Marks> {
  bonuses: number[];
  hints: number[];
}

export const WORDS: MindGame<WordsProgress> = {
  id: "words",
  art: "books",
  hue: 195,
  empty: {
    solved: 0,
    marks: { found: [], extra: [], hinted: [] },
    sessions: [],
    bonuses: [],
    hints: [],
  },
  merge: (a, b) => ({
    ...mergeLadders(a, b),
    bonuses: mergeHighest(a.bonuses, b.bonuses),
    hints: mergeHighest(a.hints, b.hints),
  }),
  best: ({ solved }) => solved || null,
  history: ({ sessions }) => sessions,
  levels: LADDER_LEVELS,
  hasPacks: true,
};

/** Two devices that are apart can spend the same stars, which leaves none rather than a debt. */
export function starsOf({ solved, bonuses, hints }: WordsProgress): number {
  return Math.max(0, FIRST_STARS + solved + sum(bonuses) - HINT_COST * sum(hints));
}

export function withMarks(progress: WordsProgress, level: number, marks: Marks): WordsProgress {
  return {
    ...progress,
    solved: level - 1,
    marks,
    bonuses: put(progress.bonuses, level - 1, marks.extra.length, 0),
    hints: put(progress.hints, level - 1, marks.hinted.length, 0),
  };
}

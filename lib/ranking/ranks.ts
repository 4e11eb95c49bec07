import { RANKS } from "@/content/ranks.ts";

export const HUNDREDTHS = 100;

/** The index of the highest rank for which both figures are enough. */
export function rankIndexOf(competition: number, answers: number): number {
  return RANKS.findLastIndex((rank) =>
    competition >= rank.points * HUNDREDTHS && answers >= rank.answers
  );
}

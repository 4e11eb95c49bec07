import { RANKS } from "@/content/ranks.ts";
import { HUNDREDTHS } from "./hundredths.ts";

/** The index of the highest rank for which both figures are enough. */
export function rankIndexOf(competition: number, answers: number): number {
  return RANKS.findLastIndex((rank) =>
    competition >= rank.points * HUNDREDTHS && answers >= rank.answers
  );
}

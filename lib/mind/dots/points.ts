import { MINUTE, SECOND } from "@/lib/platform/clock.ts";

export const SESSION_MS = 10 * MINUTE;
export const PUZZLES_PER_SESSION = 2;

const CELL_POINTS = 10;
const CELL_BONUS = 5;
/** The bonus falls evenly, and is gone after this long for each cell. */
const BONUS_MS_PER_CELL = 3 * SECOND;
const HINT_SHARE = 1 / 4;

export function puzzlePoints(size: number, elapsedMs: number, hints: number): number {
  const cells = size ** 2;
  const speed = Math.max(0, 1 - elapsedMs / (cells * BONUS_MS_PER_CELL));
  const kept = Math.max(0, 1 - hints * HINT_SHARE);
  return Math.round(cells * (CELL_POINTS + CELL_BONUS * speed) * kept);
}

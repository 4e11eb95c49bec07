export const OPTION_COUNT = 4;
export const QUESTION_MS = 20_000;
export const REVEAL_MS = 8000;
export const SEATS = { min: 1, max: 1000 };
export const LENGTHS = [10, 20, 30, 50, "endless"] as const;
/** An endless quiz ends by itself once no person has answered for this many questions. */
export const MOST_SILENT_ROUNDS = 10;

/** Points for a right answer: 100, plus up to 50 for speed. */
export function answerPoints(elapsedMs: number): number {
  return 100 + Math.round(50 * (1 - elapsedMs / QUESTION_MS));
}

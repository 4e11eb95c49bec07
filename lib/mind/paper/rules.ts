// Both sides judge by these rules: the browser so as to work offline, the server for the ranking.
import { SECOND } from "@/lib/platform/clock.ts";
import { keyOf } from "../arabic/letters.ts";
import { hidingPlaces, wordBetween, type WordSearch } from "../search/rules.ts";

export const PENALTY_SECONDS = 30;
export const LONGEST_GUESS = 120;

/** What a reader is given: the grid, and of the saying only the lengths of its words. */
export interface Sheet extends WordSearch {
  issue: number;
  lengths: number[];
}

/** The saying as typed, or the two ends of every word. */
export type Answer = { guess: string } | { lines: [number, number][] };

/** The cells that no word uses, in reading order. */
export function leftoverCells(puzzle: WordSearch): number[] {
  const used = new Set(hidingPlaces(puzzle).flat());
  return [...puzzle.letters].flatMap((_, cell) => used.has(cell) ? [] : [cell]);
}

/** The leftover letters, cut into the saying's words. */
export function leftoverWords(sheet: Sheet): string[] {
  const letters = leftoverCells(sheet).map((cell) => sheet.letters[cell]);
  return sheet.lengths.map((length) => letters.splice(0, length).join(""));
}

export function isRight(sheet: Sheet, answer: Answer): boolean {
  if ("lines" in answer) {
    const places = hidingPlaces(sheet);
    const found = answer.lines.map(([from, to]) => wordBetween(places, from, to));
    return places.every((_, index) => found.includes(index));
  }
  const saying = leftoverWords(sheet).join("");
  // A hamza on the wrong seat, or on none, is still the right saying.
  const seatless = (text: string): string => keyOf(text.replace(/[ءؤئ]/g, ""));
  return [keyOf, seatless].some((form) => form(answer.guess) === form(saying));
}

export function secondsTaken(elapsedMs: number, wrongGuesses: number): number {
  return Math.max(0, Math.floor(elapsedMs / SECOND)) + wrongGuesses * PENALTY_SECONDS;
}

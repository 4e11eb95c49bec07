import type { Trio } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import { EVERY_WAY, type Grid, lineFrom, linesOf, placeOf } from "../arabic/grid.ts";
import { tilesOf } from "../arabic/letters.ts";

/** A square grid in which each word lies exactly once. */
export interface WordSearch extends Grid {
  theme: Trio<string>;
  words: string[];
}

/** The cells of each word, from its first letter. */
export function hidingPlaces(puzzle: WordSearch): number[][] {
  return puzzle.words.map((word) => at(linesOf(puzzle, tilesOf(word)), 0));
}

/** The index of the word that has these two ends, in either order; -1 if none has. */
export function wordBetween(places: number[][], from: number, to: number): number {
  return places.findIndex((cells) => {
    const [first, last] = [cells[0], cells[cells.length - 1]];
    return (first === from && last === to) || (first === to && last === from);
  });
}

/** The straight line from a cell that comes nearest to a point, so that a finger may wander. */
export function lineTowards(grid: Grid, from: number, row: number, column: number): number[] {
  const [fromRow, fromColumn] = placeOf(grid.columns, from);
  const [down, along] = [row - fromRow, column - fromColumn];
  const reach = ([rows, columns]: readonly [number, number]): number =>
    (down * rows + along * columns) / Math.hypot(rows, columns);
  const step = EVERY_WAY.reduce((best, each) => reach(each) > reach(best) ? each : best);
  for (let length = Math.round(reach(step) / Math.hypot(...step)) + 1; length > 1; length--) {
    const line = lineFrom(grid, from, step, length);
    if (line) return line;
  }
  return [from];
}

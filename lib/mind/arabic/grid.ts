// Cells count row by row from the right, as Arabic reads: column 0 is the rightmost.
import { range } from "@/lib/platform/list.ts";

export interface Grid {
  columns: number;
  /** One character a cell. */
  letters: string;
}

export type Step = readonly [rows: number, columns: number];

export const STRAIGHT: readonly Step[] = [[0, 1], [1, 0]];
/** With the two diagonals that still read from right to left. */
export const FORWARDS: readonly Step[] = [...STRAIGHT, [1, 1], [-1, 1]];
export const EVERY_WAY: readonly Step[] = [...FORWARDS, [0, -1], [-1, 0], [-1, -1], [1, -1]];

export function placeOf(columns: number, cell: number): [row: number, column: number] {
  return [Math.floor(cell / columns), cell % columns];
}

/** So many cells in a line, or `null` if they would leave the grid. */
export function lineFrom(grid: Grid, cell: number, step: Step, length: number): number[] | null {
  const { columns, letters } = grid;
  const [row, column] = placeOf(columns, cell);
  const [lastRow, lastColumn] = [row + step[0] * (length - 1), column + step[1] * (length - 1)];
  const fits = lastRow >= 0 && lastRow < letters.length / columns && lastColumn >= 0 &&
    lastColumn < columns;
  return fits ? range(length).map((n) => cell + n * (step[0] * columns + step[1])) : null;
}

/** Every line that spells a word, in any of the eight directions. */
export function linesOf(grid: Grid, word: string): number[][] {
  const { letters } = grid;
  const lines: number[][] = [];
  const first = word.charAt(0);
  for (let cell = letters.indexOf(first); cell >= 0; cell = letters.indexOf(first, cell + 1)) {
    for (const step of EVERY_WAY) {
      if (letters[cell + step[0] * grid.columns + step[1]] !== word[1]) continue;
      const line = lineFrom(grid, cell, step, word.length);
      if (line?.every((each, n) => letters[each] === word[n])) lines.push(line);
    }
  }
  return lines;
}

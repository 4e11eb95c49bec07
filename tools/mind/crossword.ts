import { tilesOf } from "@/lib/mind/arabic/letters.ts";
import type { Crossword } from "@/lib/mind/words/rules.ts";
import type { Random } from "@/lib/platform/random.ts";

/** What a narrow phone can show above the wheel. */
const MOST_ROWS = 8;
const MOST_COLUMNS = 9;

interface Laid {
  word: string;
  row: number;
  column: number;
  isDown: boolean;
}

interface Square {
  row: number;
  column: number;
  letter: string;
  isDown: boolean;
}

function squaresOf({ word, row, column, isDown }: Laid): Square[] {
  return [...tilesOf(word)].map((letter, n) => (
    { row: isDown ? row + n : row, column: isDown ? column : column + n, letter, isDown }
  ));
}

function boundsOf(squares: Square[]): Record<"top" | "right" | "rows" | "columns", number> {
  const [rows, columns] = [squares.map(({ row }) => row), squares.map(({ column }) => column)];
  const [top, right] = [Math.min(...rows), Math.min(...columns)];
  return {
    top,
    right,
    rows: Math.max(...rows) - top + 1,
    columns: Math.max(...columns) - right + 1,
  };
}

/** How many words it would cross; 0 if it would clash with one or run alongside it. */
function crossings(taken: Square[], laid: Laid): number {
  const [down, along] = laid.isDown ? [1, 0] : [0, 1];
  const on = (row: number, column: number): Square[] =>
    taken.filter((square) => square.row === row && square.column === column);
  const isFree = (row: number, column: number): boolean => on(row, column).length === 0;
  const { row, column, word: { length } } = laid;
  if (!isFree(row - down, column - along)) return 0;
  if (!isFree(row + down * length, column + along * length)) return 0;
  let count = 0;
  for (const { row, column, letter, isDown } of squaresOf(laid)) {
    const under = on(row, column);
    if (under.some((other) => other.letter !== letter || other.isDown === isDown)) return 0;
    if (under.length > 0) count++;
    else if (!isFree(row - along, column - down) || !isFree(row + along, column + down)) return 0;
  }
  return count;
}

/** The place that crosses the most and keeps the board smallest. */
function bestPlace(board: Laid[], word: string, random: Random): Laid | undefined {
  if (board.length === 0) return { word, row: 0, column: 0, isDown: false };
  const taken = board.flatMap(squaresOf);
  const places = taken.flatMap(({ row, column, letter, isDown: crossesDown }) =>
    [...tilesOf(word)].flatMap((own, n) => {
      if (own !== letter) return [];
      const laid = crossesDown
        ? { word, row, column: column - n, isDown: false }
        : { word, row: row - n, column, isDown: true };
      const crossed = crossings(taken, laid);
      if (crossed === 0) return [];
      const { rows, columns } = boundsOf([...taken, ...squaresOf(laid)]);
      const fits = rows <= MOST_ROWS && columns <= MOST_COLUMNS;
      return fits ? [{ laid, cost: rows * columns + rows * 2 - crossed * 20 }] : [];
    })
  );
  return random.shuffle(places).sort((a, b) => a.cost - b.cost)[0]?.laid;
}

/** Crosses all of `needed`, then `spare` in their order, up to `count`. `null` if they will not. */
export function layOut(
  needed: string[],
  spare: string[],
  count: number,
  random: Random,
): Crossword | null {
  const board: Laid[] = [];
  const waiting = [...needed, ...spare];
  while (board.length < count) {
    const before = board.length;
    for (const [index, word] of waiting.entries()) {
      const laid = bestPlace(board, word, random);
      if (!laid) continue;
      board.push(laid);
      waiting.splice(index, 1);
      break;
    }
    if (board.length === before) return null;
  }
  if (needed.some((word) => waiting.includes(word))) return null;
  const { top, right, rows, columns } = boundsOf(board.flatMap(squaresOf));
  const entries = board.map(({ word, row, column, isDown }) => (
    { word, cell: (row - top) * columns + column - right, isDown }
  ));
  return { rows, columns, entries };
}

import { range } from "@/lib/platform/list.ts";
import type { Grid } from "../arabic/grid.ts";
import { keyOf, tilesOf } from "../arabic/letters.ts";
import type { Meaning } from "../arabic/lists.ts";

export const SHORTEST_WORD = 3;
export const GAP = " ";

export interface Entry {
  word: string;
  /** Of its first letter, counted row by row from the right. */
  cell: number;
  isDown: boolean;
  /** A classical word has one, and shows its first letter. */
  clue?: string;
}

export interface Crossword {
  rows: number;
  columns: number;
  entries: Entry[];
}

export interface WordBoard extends Crossword {
  wheel: string;
  /** The other words that the wheel can spell, joined by spaces. */
  bonus: string;
  /** Of one of the entries, shown once the board is full. */
  meaning: Meaning;
}

/** What a player has done on a board: entries and bonus words by index, and cells shown by hints. */
export type Marks = Record<"found" | "extra" | "hinted", number[]>;

export type Verdict = "found" | "extra" | "again" | "short" | "unknown";

export function cellsOf({ columns }: Crossword, { word, cell, isDown }: Entry): number[] {
  return range(word.length).map((n) => cell + n * (isDown ? columns : 1));
}

export function gridOf(board: Crossword): Grid {
  const letters = range(board.rows * board.columns).map(() => GAP);
  for (const entry of board.entries) {
    const tiles = tilesOf(entry.word);
    cellsOf(board, entry).forEach((cell, n) => letters[cell] = tiles.charAt(n));
  }
  return { columns: board.columns, letters: letters.join("") };
}

export function bonusWords({ bonus }: WordBoard): string[] {
  return bonus === "" ? [] : bonus.split(" ");
}

export function shownCells(board: WordBoard, { found, hinted }: Marks): Set<number> {
  const given = board.entries.flatMap((entry, index) =>
    found.includes(index) ? cellsOf(board, entry) : entry.clue ? [entry.cell] : []
  );
  return new Set([...given, ...hinted]);
}

/** The entries whose every letter shows, whether spelled or uncovered. */
export function fullEntries(board: WordBoard, marks: Marks): Entry[] {
  const shown = shownCells(board, marks);
  return board.entries.filter((entry) => cellsOf(board, entry).every((cell) => shown.has(cell)));
}

export function isSolved(board: WordBoard, marks: Marks): boolean {
  return fullEntries(board, marks).length === board.entries.length;
}

/** Judges some letters. `word` is their right spelling, if they make one. */
export function spell(
  board: WordBoard,
  marks: Marks,
  letters: string,
): { verdict: Verdict; word: string; marks: Marks } {
  if (letters.length < SHORTEST_WORD) return { verdict: "short", word: letters, marks };
  const key = keyOf(letters);
  const lists = { found: board.entries.map(({ word }) => word), extra: bonusWords(board) };
  for (const kind of ["found", "extra"] as const) {
    const index = lists[kind].findIndex((word) => keyOf(word) === key);
    const word = lists[kind][index];
    if (word === undefined) continue;
    if (marks[kind].includes(index)) return { verdict: "again", word, marks };
    return { verdict: kind, word, marks: { ...marks, [kind]: [...marks[kind], index] } };
  }
  return { verdict: "unknown", word: letters, marks };
}

/** Uncovers the next letter of the word that shows the fewest. */
export function withHint(board: WordBoard, marks: Marks): Marks {
  const shown = shownCells(board, marks);
  const [hidden] = board.entries
    .map((entry) => ({ entry, cells: cellsOf(board, entry).filter((cell) => !shown.has(cell)) }))
    .filter(({ cells }) => cells.length > 0)
    .sort((a, b) => a.entry.word.length - a.cells.length - (b.entry.word.length - b.cells.length));
  return { ...marks, hinted: [...marks.hinted, ...hidden?.cells.slice(0, 1) ?? []] };
}

// Hides words in a grid. The levels' tool uses it, and so does the server for late papers.
import { range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import { foldedGrid, spellsObscenity, suitsGrid } from "../arabic/decency.ts";
import { type Grid, lineFrom, linesOf, type Step } from "../arabic/grid.ts";
import { keyOf, reversed, tilesOf } from "../arabic/letters.ts";
import type { Theme } from "../arabic/lists.ts";
import { hidingPlaces, type WordSearch } from "./rules.ts";

export const BLANK = ".";

export interface Draft extends Grid {
  words: string[];
}

export function emptyDraft(size: number): Draft {
  return { columns: size, letters: BLANK.repeat(size * size), words: [] };
}

export function blanksIn({ letters }: Grid): number {
  return letters.split(BLANK).length - 1;
}

/** Those of a theme's words that can be hidden. One that reads the same both ways lies twice. */
export function wordsToHide({ words }: Theme, longest: number): string[] {
  return words.filter((word) =>
    word.length <= longest && keyOf(word) !== reversed(keyOf(word)) && suitsGrid(tilesOf(word))
  );
}

/**
 * The draft with one more word, where it crosses the most in a direction taken by chance; `null`
 * if it has no place. `mayFill` judges how many blanks a place would use.
 */
export function withWord(
  draft: Draft,
  word: string,
  ways: readonly Step[],
  random: Random,
  mayFill: (blanks: number) => boolean = () => true,
): Draft | null {
  const tiles = tilesOf(word);
  for (const step of random.shuffle(ways)) {
    const places = range(draft.letters.length).flatMap((cell) => {
      const line = lineFrom(draft, cell, step, tiles.length);
      if (!line?.every((each, n) => [BLANK, tiles[n]].includes(draft.letters[each]))) return [];
      const fills = line.filter((each) => draft.letters[each] === BLANK).length;
      return fills >= tiles.length - 2 && fills > 1 && mayFill(fills) ? [{ line, fills }] : [];
    });
    if (places.length === 0) continue;
    const fewest = Math.min(...places.map(({ fills }) => fills));
    const { line } = random.pick(places.filter(({ fills }) => fills === fewest));
    const letters = [...draft.letters].map((letter, cell) => tiles[line.indexOf(cell)] ?? letter);
    return { ...draft, letters: letters.join(""), words: [...draft.words, word] };
  }
  return null;
}

/** Whether neither word lies inside the other, read either way. */
export function areApart(a: string, b: string): boolean {
  const [short = "", long = ""] = [keyOf(a), keyOf(b)].sort((x, y) => x.length - y.length);
  return !long.includes(short) && !long.includes(reversed(short));
}

/** The words in their order, less any that lies inside an earlier one or holds it. */
export function keptApart(words: string[]): string[] {
  return words.reduce<string[]>(
    (kept, word) => kept.every((other) => areApart(word, other)) ? [...kept, word] : kept,
    [],
  );
}

/** Fills the blanks in reading order. `null` if a word then lies twice or an obscenity shows. */
export function finish(draft: Draft, { name }: Theme, filling: string): WordSearch | null {
  let used = 0;
  const puzzle = {
    theme: name,
    columns: draft.columns,
    letters: draft.letters.replaceAll(BLANK, () => filling.charAt(used++)),
    words: draft.words.toSorted((a, b) => a.length - b.length || (a < b ? -1 : 1)),
  };
  const folded = foldedGrid(puzzle);
  const isSound = puzzle.words.every((word) => linesOf(folded, keyOf(word)).length === 1) &&
    !spellsObscenity(puzzle, hidingPlaces(puzzle));
  return isSound ? puzzle : null;
}

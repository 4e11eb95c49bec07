import { seededRandom } from "@/lib/platform/random.ts";
import { EVERY_WAY } from "../arabic/grid.ts";
import { tilesOf } from "../arabic/letters.ts";
import type { Theme } from "../arabic/lists.ts";
import { blanksIn, emptyDraft, finish, keptApart, withWord, wordsToHide } from "../search/hide.ts";
import type { WordSearch } from "../search/rules.ts";

export const MOST_WORDS = 15;
const FEWEST_FILLED = 3;
const TRIES_A_THEME = 150;

export interface Paper extends WordSearch {
  saying: string;
}

/** Leaves the words about three quarters of the grid, which they can still be packed into. */
function sizeFor(letters: number): number {
  return letters < 14 ? 7 : letters < 21 ? 8 : letters < 30 ? 9 : 10;
}

/** A grid whose words leave exactly the saying, on the first of `themes` that allows one. */
export function composePaper(saying: string, themes: Theme[], seed: number): Paper {
  const random = seededRandom(seed);
  const tiles = tilesOf(saying);
  const size = sizeFor(tiles.length);
  for (const theme of themes) {
    const pool = wordsToHide(theme, size);
    for (let tries = 0; tries < TRIES_A_THEME; tries++) {
      let draft = emptyDraft(size);
      // Long words go in first, while there is room for them.
      const words = keptApart(random.shuffle(pool))
        .map((word) => ({ word, turn: random.int(4) - word.length }))
        .sort((a, b) => a.turn - b.turn);
      for (const { word } of words) {
        const spare = blanksIn(draft) - tiles.length;
        if (spare === 0 || draft.words.length === MOST_WORDS) break;
        const mayFill = (fills: number): boolean =>
          fills === spare || fills <= spare - FEWEST_FILLED;
        draft = withWord(draft, word, EVERY_WAY, random, mayFill) ?? draft;
      }
      const puzzle = blanksIn(draft) === tiles.length && finish(draft, theme, tiles);
      if (puzzle) return { ...puzzle, saying };
    }
  }
  throw new Error(`no theme leaves room for «${saying}»`);
}

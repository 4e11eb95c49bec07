import { EVERY_WAY, FORWARDS, STRAIGHT } from "@/lib/mind/arabic/grid.ts";
import { tilesOf } from "@/lib/mind/arabic/letters.ts";
import { readThemes, type Theme } from "@/lib/mind/arabic/lists.ts";
import { LADDER_LEVELS } from "@/lib/mind/ladder.ts";
import {
  blanksIn,
  emptyDraft,
  finish,
  keptApart,
  withWord,
  wordsToHide,
} from "@/lib/mind/search/hide.ts";
import type { WordSearch } from "@/lib/mind/search/rules.ts";
import { at, range } from "@/lib/platform/list.ts";
import { type Random, seededRandom } from "@/lib/platform/random.ts";

const MOST_TRIES = 1000;

function searchFor(level: number, theme: Theme, random: Random): WordSearch {
  const progress = ((level - 1) / LADDER_LEVELS) ** 0.75;
  const [size, count] = [6 + Math.floor(5 * progress), 4 + Math.floor(9 * progress)];
  const ways = level <= 20 ? STRAIGHT : level <= 120 ? FORWARDS : EVERY_WAY;
  const pool = wordsToHide(theme, size);
  // Filling with the theme's own letters keeps the words from standing out.
  const letters = [...tilesOf(pool.join(""))];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    let draft = emptyDraft(size);
    for (const word of keptApart(random.shuffle(pool))) {
      if (draft.words.length < count) draft = withWord(draft, word, ways, random) ?? draft;
    }
    const filling = range(blanksIn(draft)).map(() => random.pick(letters)).join("");
    const puzzle = draft.words.length === count && finish(draft, theme, filling);
    if (puzzle) return puzzle;
  }
  throw new Error(`level ${level} cannot be made from «${theme.name[0]}»`);
}

export function wordSearches(seed: number): WordSearch[] {
  const random = seededRandom(seed);
  const themes = readThemes();
  return range(LADDER_LEVELS).map((n) => searchFor(n + 1, at(themes, n % themes.length), random));
}

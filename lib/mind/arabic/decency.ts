import { foldAnswer } from "@/lib/text/fold.ts";
import { isRude, RUDE } from "@/lib/text/rude.ts";
import { type Grid, linesOf } from "./grid.ts";
import { keyOf } from "./letters.ts";

const keysIn = (text: string): string[] => text.trim().split(/\s+/).map(keyOf);

/** What no grid may spell, on top of what no name may hold. */
const OBSCENE = keysIn(`
  ناك نايك نكح زنا زاني لوطي لواط عهر عاهر قحب شرمط ديوث مومس دعارة داعر فاجرة بظر خصية شرج
  طيظ خول ضرط فسوة عرصة زبر اير
`);
/** Too short to keep out of honest words, such as كسر and, read backwards, خبز. */
const SHORT = keysIn("كس زب");
/** Unwelcome as a word, and harmless inside another. */
const COARSE = new Set(keysIn(`
  ينيك تنيك انيك ننيك نيكة نياك ناكت ناكوا منيكة زاني زانية زناة يزني تزني ازني نزني زنت
  خرء خري خراء يخرا تخرا خرية ازباب زبه اطياز است استاه فسا فساء يفسو تفسو خصي خصيان مخصي خصاء
  سحاق بغاء عواهر قحاب ايور مني استمناء مخنث خنيث مأبون نغل زنجي زنوج شبق ضاجع يضاجع تضاجع
`));
/** No harmless word holds one of these. */
const STEMS = keysIn("نكح ناكح نكاح لوطي لواط عهر عاهر قحب شرمط ديوث مومس داعر دعار بظر ضرط ضراط");

const IN_GRIDS = [...[...RUDE].filter((word) => !/[a-z]/.test(word)), ...OBSCENE];

/** Whether a word must stay out of every list. */
export function isUnfit(word: string): boolean {
  const key = keyOf(word);
  // Stricter than for names: tiles have one form of each letter, so no spelling is innocent.
  return isRude(word) || RUDE.has(foldAnswer(word)) || COARSE.has(key) || OBSCENE.includes(key) ||
    SHORT.includes(key) ||
    STEMS.some((stem) => key.includes(stem));
}

/** The grid with each letter in the form in which words compare. Blanks keep their place. */
export function foldedGrid({ columns, letters }: Grid): Grid {
  return { columns, letters: letters.replace(/[ةىئؤ]/g, keyOf) };
}

/**
 * Whether a grid spells an obscenity in any direction. One of two letters is let pass only inside
 * one of `words`, each given by its cells.
 */
export function spellsObscenity(grid: Grid, words: number[][]): boolean {
  const folded = foldedGrid(grid);
  const isInWord = (line: number[]): boolean =>
    words.some((cells) => line.every((cell) => cells.includes(cell)));
  return SHORT.some((word) => !linesOf(folded, word).every(isInWord)) ||
    IN_GRIDS.some((word) => linesOf(folded, word).length > 0);
}

/** Whether a word, read either way, would put no obscenity in a grid. */
export function suitsGrid(tiles: string): boolean {
  const row = { columns: tiles.length, letters: tiles };
  return !spellsObscenity(row, [[...tiles].map((_, cell) => cell)]);
}

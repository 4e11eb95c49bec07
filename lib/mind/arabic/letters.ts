import { fold } from "@/lib/text/fold.ts";

/** A word as it is written without vowel marks. */
export function unvowelled(word: string): string {
  return word.replace(/[\u064b-\u0652]/g, "");
}

/** As tiles and cells show a text: no spaces, and one alef for ا أ إ آ, so that words can cross. */
export function tilesOf(text: string): string {
  return unvowelled(text).replace(/[أإآ]/g, "ا").replaceAll(" ", "");
}

/** The form in which words compare: ة is ه, ى and ئ are ي, ؤ is و, and only letters count. */
export function keyOf(text: string): string {
  return fold(text).replace(/\P{L}/gu, "");
}

export function reversed(text: string): string {
  return [...text].reverse().join("");
}

/** Whether `letters` can spell `word`, each used at most once. */
export function canSpell(letters: string, word: string): boolean {
  let left = letters;
  for (const letter of word) {
    if (!left.includes(letter)) return false;
    left = left.replace(letter, "");
  }
  return true;
}

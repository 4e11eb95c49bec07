import type { Bank } from "@/lib/bank/bank.ts";
import type { Question } from "@/lib/bank/question.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { mapBreathing } from "@/lib/platform/breathe.ts";
import { memoByKey, memoByObject } from "@/lib/platform/memo.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { gistOf, termsOfAnswer, withoutClitic } from "./gist.ts";
import { stemOf } from "./kinship.ts";

/** An entry is a word's hash and a question's place in one number, so that sorting groups them. */
const PLACES = 2 ** 20;
/** A word in more of a shelf's questions than this is taken to be in all, so that a check stays quick. */
const MOST_READ = 400;

/** The hashes under which a question is filed: those of its text's words and of its answer's. */
export function wordKeysOf(terms: string[]): number[] {
  return [...new Set(terms.map((term) => hash32(stemOf(withoutClitic(withoutClitic(term))))))];
}

/** Which of a shelf's questions hold a word, in 8 bytes for each word of each question. */
class WordIndex {
  #entries: Float64Array;
  #sizes: Uint16Array;

  constructor(private questions: Question[], lang: Lang) {
    const keys = questions.map(({ [lang]: wording }) =>
      wording ? wordKeysOf([...gistOf(wording.text).terms, ...termsOfAnswer(wording.answer)]) : []
    );
    this.#sizes = Uint16Array.from(keys, ({ length }) => length);
    this.#entries = Float64Array.from(
      keys.flatMap((own, place) => own.map((key) => key * PLACES + place)),
    ).sort();
  }

  /** The questions that share at least `least` of their words and of `keys`, taken together. */
  near(keys: number[], least: number): { question: Question; share: number }[] {
    const hits = new Map<number, number>();
    let common = 0;
    for (const key of keys) {
      const start = this.#firstFrom(key * PLACES);
      if ((this.#entries[start + MOST_READ] ?? Infinity) < (key + 1) * PLACES) {
        common++;
        continue;
      }
      for (let n = start; (this.#entries[n] ?? Infinity) < (key + 1) * PLACES; n++) {
        const place = (this.#entries[n] ?? 0) - key * PLACES;
        hits.set(place, (hits.get(place) ?? 0) + 1);
      }
    }
    const found = [];
    for (const [place, count] of hits) {
      const share = 2 * (count + common) / (keys.length + (this.#sizes[place] ?? 0));
      const question = this.questions[place];
      if (question && share >= least) found.push({ question, share });
    }
    return found;
  }

  #firstFrom(value: number): number {
    let [low, high] = [0, this.#entries.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#entries[middle] ?? Infinity) < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** A changed category is a new `Shelf`, so an index is never stale. */
export const wordIndexOf = memoByObject((shelf: Shelf) =>
  memoByKey((lang: Lang) => new WordIndex(shelf.questions, lang))
);

/** Every shelf, with its index built. The first call in a language reads the whole bank. */
export async function preparedShelves(bank: Bank, lang: Lang): Promise<Shelf[]> {
  const shelves = await bank.everyShelf();
  await mapBreathing(shelves, (shelf) => wordIndexOf(shelf)(lang));
  return shelves;
}

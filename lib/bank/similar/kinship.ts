import { distance } from "fastest-levenshtein";
import { LANGS } from "@/lib/i18n/lang.ts";
import { range } from "@/lib/platform/list.ts";
import { gistOf, withoutClitic } from "./gist.ts";

/** A word without the endings of gender, number, belonging and origin. */
export function stemOf(term: string): string {
  return term.replace(/(?<=...)(?:يات|يون|يين|تها|ات|ون|ين|ها|يه|يا|تي|ي|ه|ا|es|s)$/, "");
}

/** Roughly the root: what is left without the letters that Arabic adds to make its forms. */
function skeletonOf(term: string): string {
  return stemOf(term).replace(/^(?:[ايتنم]ست|[ايتنم])(?=...)/, "").replace(/[اويءت]/g, "");
}

let countryWords: Set<string> | undefined;

/** Niger and Nigeria share a stem, and Slovakia is two letters from Slovenia. */
export function isCountry(term: string): boolean {
  if (!countryWords) {
    const letters = range(26).map((n) => String.fromCharCode(65 + n));
    const codes = letters.flatMap((first) => letters.map((second) => first + second));
    countryWords = new Set(LANGS.flatMap((lang) => {
      const names = new Intl.DisplayNames([lang], { type: "region", fallback: "none" });
      return codes.flatMap((code) => gistOf(names.of(code) ?? "").terms.slice(0, 1));
    }));
  }
  return countryWords.has(term) || countryWords.has(withoutClitic(term));
}

export function isNumber(term: string): boolean {
  return !/\p{L}/u.test(term);
}

/** Whether two words are forms of one, share a root, or differ by a slip of the finger. */
export function areKin(a: string, b: string): boolean {
  if (a === b) return true;
  const [formsOfA, formsOfB] = [[a, withoutClitic(a)], [b, withoutClitic(b)]];
  const meet = (shorten: (term: string) => string): boolean =>
    formsOfA.map(shorten).some((one) => one.length >= 2 && formsOfB.map(shorten).includes(one));
  if (meet((term) => term)) return true;
  if (isNumber(a) || isNumber(b) || (isCountry(a) && isCountry(b))) return false;
  if (meet(stemOf) || meet(skeletonOf)) return true;
  const length = Math.min(a.length, b.length);
  return length >= 5 && distance(a, b) <= (length >= 7 ? 2 : 1);
}

import type { Lang } from "@/lib/i18n/lang.ts";

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** The language that a text's letters point to, or `null` if it has none, as in "7 × 8". */
export function languageOf(text: string): Lang | null {
  const arabicWords = count(text, /[ء-يپچژکگی]+/g);
  // Arabic questions quote Latin names far more often than English ones quote Arabic.
  if (arabicWords * 3 <= count(text, /[a-z]{2,}/gi)) return /[a-z]{2}/i.test(text) ? "en" : null;
  const persian = count(text, /[پچژکگی\u200c]|است|ست؟/g) - count(text, /است\p{L}/gu);
  return persian > count(text, /[ةكىإأ]|(^|\s)(ال|ما\s|في\s|هو\s|هي\s)/g) ? "fa" : "ar";
}

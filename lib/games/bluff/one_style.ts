import type { Lang } from "@/lib/i18n/lang.ts";
import { latinDigits } from "@/lib/text/fold.ts";

/** Letters that keyboards and habits vary, and the form in which each language shows them. */
const LETTERS: Record<Lang, Record<string, string>> = {
  ar: { "أ": "ا", "إ": "ا", "آ": "ا", "ٱ": "ا", "ی": "ي", "ک": "ك" },
  en: {},
  fa: { "أ": "ا", "إ": "ا", "ي": "ی", "ى": "ی", "ك": "ک", "ة": "ه", "ۀ": "ه" },
};

/**
 * An answer with every trace of who wrote it removed: capitals only, one set of digits, and no
 * diacritics, punctuation, emoji or leading article. Empty if it has no letter or digit.
 */
export function inOneStyle(text: string, lang: Lang): string {
  return latinDigits(text.normalize("NFKC"))
    .replace(/\p{Script=Latin}/gu, (letter) => letter.normalize("NFD"))
    .replace(/\u200c/g, " ")
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}ـ'’]/gu, "")
    .replace(/./gu, (letter) => LETTERS[lang][letter] ?? letter)
    .replace(/(?<=\d)[,٬](?=\d{3})/g, "")
    .replace(/٫/g, ".")
    // A mark inside a number, as in 3.5, is part of what it says.
    .replace(/(\d[.:/](?=\d))|[^\p{L}\p{N}]/gu, (_, inNumber?: string) => inNumber ?? " ")
    .replace(/ +/g, " ")
    .trim()
    .toUpperCase()
    .replace(/^(THE|AN?) /, "");
}

const SAME_LETTER: Record<string, string> = {
  "ٱ": "ا",
  "ى": "ي",
  "ی": "ي",
  "ک": "ك",
  "ة": "ه",
  "ە": "ه",
  "ھ": "ه",
};

/** Rewrites Arabic and Persian digits as 0 to 9. */
export function latinDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) & 0xf));
}

/**
 * The form in which names and codes compare: without diacritics, tatweel, invisible marks or
 * case, with one form of each letter and digit, and with single spaces.
 */
export function fold(text: string): string {
  // Decomposing splits the hamza off أ إ آ ؤ ئ, so it goes with the other marks.
  return latinDigits(text.normalize("NFKD").toLowerCase())
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}ـ]/gu, "")
    .replace(/[ٱىیکةەھ]/g, (letter) => SAME_LETTER[letter] ?? letter)
    .replace(/\s+/g, " ")
    .trim();
}

/** The folded words of a text, without punctuation or articles. */
export function foldWords(text: string): string[] {
  const words = fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .filter((word, index) => index > 0 || words.length === 1 || !/^(the|an?)$/.test(word))
    .map((word) => word.replace(/^(ال)+(?=..)/, ""));
}

/** The form in which typed answers compare: also without spaces, punctuation and articles. */
export function foldAnswer(text: string): string {
  return foldWords(text).join("") || fold(text);
}

/** Whether two typed answers say the same thing. */
export function sameAnswer(a: string, b: string): boolean {
  // The second test catches «عبدالله» against «عبد الله», where only one shows its article.
  const joined = (text: string): string => foldAnswer(text.replace(/\s/g, ""));
  return foldAnswer(a) === foldAnswer(b) || joined(a) === joined(b);
}

/** Typed text as it is stored and shown: trimmed, on one line, with no direction overrides. */
export function tidy(text: string): string {
  return text.toWellFormed()
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "")
    .trim();
}

/** As the bank spells: digits as 0 to 9, and Persian without an Arabic keyboard's ي and ك. */
export function spelled(text: string, lang: string): string {
  const plain = latinDigits(tidy(text));
  return lang === "fa" ? plain.replace(/[يى]/g, "ی").replaceAll("ك", "ک") : plain;
}

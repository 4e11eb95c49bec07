export const LANGS = ["ar", "en", "fa"] as const;
export type Lang = typeof LANGS[number];

/** One value for each language, in the order of `LANGS`. A missing one fails the type check. */
export type Trio<T = string> = readonly [ar: T, en: T, fa: T];

export const LANG_NAMES: Record<Lang, string> = { ar: "العربية", en: "English", fa: "فارسی" };

export function inLang<T>([ar, en, fa]: Trio<T>, lang: Lang): T {
  return lang === "ar" ? ar : lang === "en" ? en : fa;
}

export function isLang(value: unknown): value is Lang {
  return LANGS.some((lang) => lang === value);
}

export function direction(lang: Lang): "rtl" | "ltr" {
  return lang === "en" ? "ltr" : "rtl";
}

import { readCountries } from "@/lib/bank/generated/countries.ts";
import { inLang, type Lang } from "@/lib/i18n/lang.ts";
import { memoByKey } from "@/lib/platform/memo.ts";

export interface NamedCountry {
  code: string;
  name: string;
}

/** The countries that a player may play for, in the reader's alphabetical order. */
export const countriesIn = memoByKey((lang: Lang): NamedCountry[] => {
  const { compare } = new Intl.Collator(lang);
  return readCountries().map(({ code, name }) => ({ code, name: inLang(name, lang) }))
    .sort((a, b) => compare(a.name, b.name));
});

export function countryOf(code: string | null | undefined, lang: Lang): NamedCountry | null {
  return countriesIn(lang).find((country) => country.code === code) ?? null;
}

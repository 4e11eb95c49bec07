import { mediaPath } from "@/lib/bank/media_path.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { type Country, countryFinder, peersOf, readCountries, whereIs } from "./countries.ts";
import type { Draft } from "./draft.ts";
import { namesOf } from "./rivals.ts";
import { say } from "./phrase.ts";
import { readTable } from "./table.ts";

/** Afghanistan's flag is contested; the others spell out their country's name. */
const LEFT_OUT = ["AF", "BN", "BO", "DO", "NI", "PY", "SV"];

/** Flags that differ only in shade or proportion, so the question must name a region. */
const TWINS: Record<string, string> = { RO: "TD", TD: "RO", ID: "MC", MC: "ID" };

const WHOSE_FLAG: Trio = [
  "لأي دولة هذا العلم؟",
  "Which country flies this flag?",
  "این پرچم کدام کشور است؟",
];
const WHOSE_FLAG_IN_REGION: Trio = [
  "لأي دولة في {region} هذا العلم؟",
  "Which country in {region} flies this flag?",
  "این پرچم کدام کشور در {region} است؟",
];

export function countriesWithFlags(countries: readonly Country[]): Country[] {
  return countries.filter(({ code }) => !LEFT_OUT.includes(code));
}

export function flagPath({ code }: Country): string {
  return mediaPath(`flag:${code.toLowerCase()}`);
}

export function flags(): Draft[] {
  const countries = readCountries();
  const countryOf = countryFinder(countries);
  const families = readTable("similar_flags").map((row) => row.list("codes"));
  return countriesWithFlags(countries).map((country) => {
    const twin = TWINS[country.code];
    const alike = families.filter((codes) => codes.includes(country.code)).flat().map(countryOf);
    // A flag that every child knows is not made harder by obscure look-alikes.
    const rivals = alike.length > 0 && country.level > 1 && !twin
      ? alike
      : peersOf(country, countries);
    return {
      template: "flag",
      key: country.code,
      level: country.level,
      text: twin ? say(WHOSE_FLAG_IN_REGION, { region: country.region.name }) : WHOSE_FLAG,
      answer: country.name,
      rivals: namesOf(rivals.filter(({ code }) => code !== twin)),
      explanation: whereIs(country),
      media: { picture: { src: flagPath(country) } },
    };
  });
}

import type { Trio } from "@/lib/i18n/lang.ts";
import { type Country, countryFinder, peersOf, readCountries } from "./countries.ts";
import type { Draft } from "./draft.ts";
import { namesOf } from "./rivals.ts";
import { readTable } from "./table.ts";
import { ask, type Template } from "./template.ts";

const IS_THE_CAPITAL: Trio = [
  "{capital} هي عاصمة {country}، في {region}.",
  "{capital} is the capital of {country}, in {region}.",
  "{capital} پایتخت {country} در {region} است.",
];
const CAPITAL_OF: Template = {
  id: "capital-of-country",
  text: [
    "ما عاصمة {country}؟",
    "What is the capital of {country}?",
    "پایتخت {country} کدام شهر است؟",
  ],
  explanation: IS_THE_CAPITAL,
};
const COUNTRY_OF: Template = {
  id: "country-of-capital",
  text: [
    "ما الدولة التي عاصمتها {capital}؟",
    "{capital} is the capital of which country?",
    "{capital} پایتخت کدام کشور است؟",
  ],
  explanation: IS_THE_CAPITAL,
};

/** The countries with one undisputed capital, each at that capital's level. */
export function readCapitals(countries: readonly Country[]): (Country & { capital: Trio })[] {
  const countryOf = countryFinder(countries);
  return readTable("capitals").map((row) => ({
    ...countryOf(row.text("code")),
    level: row.number("level"),
    capital: row.trio(),
  }));
}

export function capitals(): Draft[] {
  const countries = readCapitals(readCountries());
  const citiesOf = Map.groupBy(readTable("cities"), (row) => row.text("code"));
  return countries.flatMap((country) => {
    const { code, level, name, capital, region } = country;
    const peers = peersOf(country, countries, 4);
    const cities = (citiesOf.get(code) ?? []).slice(0, 3).map((row) => row.trio());
    const common = {
      key: code,
      fact: `capital:${code}`,
      values: { capital, country: name, region: region.name },
    };
    return [
      ask(CAPITAL_OF, {
        ...common,
        level,
        answer: capital,
        rivals: [...cities, ...peers.slice(cities.length).map((peer) => peer.capital)],
      }),
      // Knowing a name when you hear it is easier than calling it up.
      ask(COUNTRY_OF, {
        ...common,
        level: level <= 5 ? level - 1 : level,
        answer: name,
        rivals: namesOf(peers),
      }),
    ];
  });
}

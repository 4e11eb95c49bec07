import { readCapitals } from "./capitals.ts";
import { type Country, countryFinder, peersOf, readCountries, whereIs } from "./countries.ts";
import type { Draft } from "./draft.ts";
import { say } from "./phrase.ts";
import { namesOf } from "./rivals.ts";
import { indexBy, readTable } from "./table.ts";
import { ask, type Template } from "./template.ts";

const COUNTRY_OF_CITY: Template = {
  id: "country-of-city",
  text: [
    "في أي دولة تقع مدينة {city}؟",
    "In which country is the city of {city}?",
    "شهر {city} در کدام کشور است؟",
  ],
  explanation: ["{note}", "{note}", "{note}"],
};
const NOT_THE_CAPITAL = [
  "{city} من مدن {country}، أما العاصمة فهي {capital}.",
  "{city} is in {country}, whose capital is {capital}.",
  "{city} از شهرهای {country} است؛ پایتخت این کشور {capital} است.",
] as const;

const IS_THE_SEAT = [
  "في مدينة {seat} مقر إدارة {kind} {province}.",
  "The {kind} of {province} is governed from {seat}.",
  "{kind} {province} از شهر {seat} اداره می‌شود.",
] as const;
const SEAT_OF: Template = {
  id: "seat-of-province",
  text: [
    "ما عاصمة {kind} {province} في {country}؟",
    "What is the capital of the {kind} of {province} in {country}?",
    "مرکز {kind} {province} در {country} کدام شهر است؟",
  ],
  explanation: IS_THE_SEAT,
};
const PROVINCE_OF: Template = {
  id: "province-of-seat",
  text: [
    "مدينة {seat} عاصمة أي {kind} في {country}؟",
    "{seat} is the capital of which {kind} in {country}?",
    "شهر {seat} مرکز کدام {kind} {country} است؟",
  ],
  explanation: IS_THE_SEAT,
};

function cityDrafts(countries: Country[]): Draft[] {
  const countryOf = countryFinder(countries);
  const capitalOf = new Map(readCapitals(countries).map(({ code, capital }) => [code, capital]));
  const citiesOf = Map.groupBy(readTable("cities"), (row) => countryOf(row.text("code")));
  return [...citiesOf].flatMap(([country, rows]) => {
    const rivals = namesOf(peersOf(country, countries));
    const capital = capitalOf.get(country.code);
    return rows.map((row) => {
      const city = row.trio();
      const note = capital
        ? say(NOT_THE_CAPITAL, { city, country: country.name, capital })
        : whereIs(country);
      return ask(COUNTRY_OF_CITY, {
        key: city[1],
        level: row.number("level"),
        values: { city, note },
        answer: country.name,
        rivals,
      });
    });
  });
}

function provinceDrafts(countries: Country[]): Draft[] {
  const countryOf = countryFinder(countries);
  const kindOf = indexBy(readTable("province_kinds"), (row) => row.text("id"));
  const provincesOf = Map.groupBy(readTable("provinces"), (row) => countryOf(row.text("code")));
  return [...provincesOf].flatMap(([country, rows]) => {
    const provinces = rows.map((row) => row.trio());
    const seats = rows.map((row) => row.trio("seat"));
    return rows.flatMap((row) => {
      const [province, seat] = [row.trio(), row.trio("seat")];
      const key = `${country.code}:${province[1]}`;
      const common = {
        key,
        fact: `seat:${key}`,
        level: row.number("level"),
        values: { province, seat, country: country.name, kind: kindOf(row.text("kind")).trio() },
      };
      return [
        ask(SEAT_OF, { ...common, answer: seat, rivals: seats }),
        ask(PROVINCE_OF, { ...common, answer: province, rivals: provinces }),
      ];
    });
  });
}

export function cities(): Draft[] {
  const countries = readCountries();
  return [...cityDrafts(countries), ...provinceDrafts(countries)];
}

import { type Country, countryFinder, peersOf, readCountries, whereIs } from "./countries.ts";
import { dialDrafts, domainDrafts } from "./country_codes.ts";
import type { Draft } from "./draft.ts";
import { heldByPeers, readHolders } from "./holders.ts";
import { namesOf } from "./rivals.ts";
import { indexBy, readTable } from "./table.ts";
import { ask, type Template } from "./template.ts";

/** They lie on two continents, or on islands between two, or are one. */
const NO_ONE_CONTINENT = ["TR", "RU", "KZ", "EG", "CY", "ID", "TL", "PA", "AU", "US"];

const CONTINENT_OF: Template = {
  id: "continent-of-country",
  text: [
    "في أي قارة تقع دولة {country}؟",
    "On which continent would you find {country}?",
    "کشور {country} در کدام قاره است؟",
  ],
  explanation: ["{where}", "{where}", "{where}"],
};
const LANGUAGE_OF: Template = {
  id: "official-language",
  text: [
    "ما اللغة الرسمية في {country}؟",
    "What is the official language of {country}?",
    "زبان رسمی {country} چیست؟",
  ],
  explanation: [
    "{answer} لغة الدولة وقوانينها في {country}.",
    "{answer} is the language of government and law in {country}.",
    "{answer} زبان دولت و قانون در {country} است.",
  ],
};
const FORMER_NAME: Template = {
  id: "former-name",
  text: [
    "أي دولة عُرفت قديمًا باسم «{former}»؟",
    "Which country was once known as {former}?",
    "کدام کشور را در گذشته «{former}» می‌نامیدند؟",
  ],
  explanation: ["{where}", "{where}", "{where}"],
};

function continentDrafts(countries: Country[]): Draft[] {
  const rows = readTable("continents");
  const continentOf = indexBy(rows, (row) => row.text("id"));
  const rivals = rows.map((row) => row.trio());
  return countries
    .filter(({ code, region }) =>
      !NO_ONE_CONTINENT.includes(code) && region.continent !== "" && region.id !== "caribbean"
    )
    .map((country) =>
      ask(CONTINENT_OF, {
        key: country.code,
        level: country.level - (country.level < 8 ? 2 : 1.6),
        values: { country: country.name, where: whereIs(country) },
        answer: continentOf(country.region.continent).trio(),
        rivals,
      })
    );
}

function languageDrafts(countries: Country[]): Draft[] {
  const holders = readHolders("official_languages", countries);
  return holders.map((holder) =>
    ask(LANGUAGE_OF, {
      key: holder.code,
      level: holder.level + holder.shift - 1,
      values: { country: holder.name },
      answer: holder.holds,
      rivals: heldByPeers(holder, holders),
    })
  );
}

function formerNameDrafts(countries: Country[]): Draft[] {
  const countryOf = countryFinder(countries);
  return readTable("former_names").map((row) => {
    const country = countryOf(row.text("code"));
    return ask(FORMER_NAME, {
      key: country.code,
      level: row.number("level"),
      values: { former: row.trio(), where: whereIs(country) },
      answer: country.name,
      rivals: namesOf(peersOf(country, countries)),
    });
  });
}

export function countryFacts(): Draft[] {
  const countries = readCountries();
  return [continentDrafts, languageDrafts, formerNameDrafts, dialDrafts, domainDrafts]
    .flatMap((drafts) => drafts(countries));
}

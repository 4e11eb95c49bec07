import { type Country, countryFinder, peersOf, readCountries } from "./countries.ts";
import type { Draft } from "./draft.ts";
import { heldByPeers, type Holder, readHolders } from "./holders.ts";
import { namesOf } from "./rivals.ts";
import { readTable } from "./table.ts";
import { ask, type Template } from "./template.ts";

const PRICES_ARE_IN = [
  "{unit} وحدة النقد في {country}، في {region}.",
  "{unit} is the unit of money in {country}, in {region}.",
  "{unit} یکای پول {country} در {region} است.",
] as const;
const CURRENCY_OF: Template = {
  id: "currency-of-country",
  text: [
    "ما اسم العملة الرسمية في {country}؟",
    "What is the currency of {country} called?",
    "واحد پول {country} چه نام دارد؟",
  ],
  explanation: PRICES_ARE_IN,
};
const COUNTRY_OF: Template = {
  id: "country-of-currency",
  text: [
    "ما الدولة التي تُصدر عملة {unit}؟",
    "Which country issues {unit}?",
    "«{unit}» پول ملی کدام کشور است؟",
  ],
  explanation: PRICES_ARE_IN,
};
const BEFORE_THE_EURO: Template = {
  id: "currency-before-euro",
  text: [
    "ما العملة التي حلّ اليورو محلها في {country}؟",
    "Which currency did the euro replace in {country}?",
    "یورو در {country} جای کدام پول را گرفت؟",
  ],
  explanation: [
    "بقيت الأسعار في {country} تُحسب بعملة {answer} حتى مجيء اليورو.",
    "{country} used {answer} until it took up the euro.",
    "پول {country} تا آمدن یورو {answer} بود.",
  ],
};

/** Units whose name a country outside the table uses too, or used not long ago. */
const SHARED_NAMES = ["TR", "CV", "CR"];

function isSoleHolder(holder: Holder, holders: readonly Holder[]): boolean {
  return !SHARED_NAMES.includes(holder.code) &&
    holders.every((other) => other === holder || other.holds[0] !== holder.holds[0]);
}

function formerDrafts(countries: Country[]): Draft[] {
  const countryOf = countryFinder(countries);
  const rows = readTable("former_currencies");
  return rows.map((row) =>
    ask(BEFORE_THE_EURO, {
      key: row.text("code"),
      level: row.number("level"),
      values: { country: countryOf(row.text("code")).name },
      answer: row.trio(),
      rivals: rows.map((other) => other.trio()),
    })
  );
}

export function currencies(): Draft[] {
  const countries = readCountries();
  const holders = readHolders("currencies", countries);
  const present = holders.flatMap((holder) => {
    const { code, name, holds, region } = holder;
    const common = {
      key: code,
      fact: `currency:${code}`,
      level: holder.level + holder.shift,
      values: { country: name, unit: holds, region: region.name },
    };
    const forward = ask(CURRENCY_OF, {
      ...common,
      answer: holds,
      rivals: heldByPeers(holder, holders),
    });
    if (!isSoleHolder(holder, holders)) return [forward];
    const rivals = namesOf(peersOf(holder, holders));
    return [forward, ask(COUNTRY_OF, { ...common, answer: name, rivals })];
  });
  return [...present, ...formerDrafts(countries)];
}

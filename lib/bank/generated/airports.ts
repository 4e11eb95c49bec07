import { countryFinder, peersOf, readCountries } from "./countries.ts";
import type { Draft } from "./draft.ts";
import { namesOf, nearest } from "./rivals.ts";
import { readTable } from "./table.ts";
import { ask, type Template } from "./template.ts";

const CITY_OF_CODE: Template = {
  id: "city-of-airport-code",
  text: [
    "على بطاقة حقيبتك رمز المطار {code}، فإلى أي مدينة تسافر؟",
    "Your luggage tag shows the airport code {code}. Which city are you flying to?",
    "روی برچسب چمدانتان کد فرودگاه {code} آمده است. به کدام شهر می‌روید؟",
  ],
  explanation: [
    "{code} رمز اتحاد النقل الجوي الدولي لمطار يخدم {answer}.",
    "{code} is the IATA code of an airport that serves {answer}.",
    "{code} کد یاتای فرودگاهی است که به {answer} خدمت می‌دهد.",
  ],
};
const CITY_OF_AIRPORT: Template = {
  id: "city-of-airport",
  text: [
    "أي مدينة كبرى يخدمها مطار «{airport}»؟",
    "Which major city is served by {airport} Airport?",
    "فرودگاه «{airport}» فرودگاه کدام شهر بزرگ است؟",
  ],
  explanation: [
    "مطار «{airport}» بوابة جوية لمدينة {answer}.",
    "{airport} Airport is a gateway to {answer}.",
    "فرودگاه «{airport}» دروازهٔ هوایی {answer} است.",
  ],
};
const COUNTRY_OF_AIRLINE: Template = {
  id: "country-of-airline",
  text: [
    "في أي دولة تأسست شركة الطيران «{airline}»؟",
    "In which country was the airline {airline} founded?",
    "شرکت هواپیمایی «{airline}» در کدام کشور بنیاد نهاده شد؟",
  ],
  explanation: [
    "انطلقت «{airline}» من {answer}.",
    "{airline} started out in {answer}.",
    "«{airline}» کارش را در {answer} آغاز کرد.",
  ],
};

function airportDrafts(): Draft[] {
  const rows = readTable("airports");
  const all = rows.map((row) => ({ row, area: row.text("area"), name: row.trio() }));
  return all.flatMap(({ row, area, name }) => {
    const code = row.text("code");
    const common = { key: code, values: { code, airport: row.trio("name") }, answer: name };
    // A city that starts with the code's first letter is the tempting guess.
    const alike = nearest(
      all,
      6,
      (other) => (other.name[1][0] === code[0] ? 0 : 2) + (other.area === area ? 0 : 1),
    );
    const level = row.number("level");
    const coded = ask(CITY_OF_CODE, { ...common, level, rivals: namesOf(alike) });
    if (row.text("name_level") === "") return [coded];
    const rivals = namesOf(all.filter((other) => other.area === area));
    return [coded, ask(CITY_OF_AIRPORT, { ...common, level: row.number("name_level"), rivals })];
  });
}

function airlineDrafts(): Draft[] {
  const countries = readCountries();
  const countryOf = countryFinder(countries);
  return readTable("airlines").map((row) => {
    const country = countryOf(row.text("code"));
    return ask(COUNTRY_OF_AIRLINE, {
      key: row.text("en"),
      level: row.number("level"),
      values: { airline: row.trio() },
      answer: country.name,
      rivals: namesOf(peersOf(country, countries)),
    });
  });
}

export function airports(): Draft[] {
  return [...airportDrafts(), ...airlineDrafts()];
}

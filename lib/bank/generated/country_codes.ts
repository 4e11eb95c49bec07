import { type Country, countryFinder, peersOf } from "./countries.ts";
import type { Draft } from "./draft.ts";
import { same } from "./phrase.ts";
import { namesOf, nearest } from "./rivals.ts";
import { readTable } from "./table.ts";
import { ask, type Template } from "./template.ts";

// Neither a plus sign nor a leading dot is printed: right-to-left text would move it to the end.
const TO_CALL = [
  "للاتصال برقم في {country} تطلب رمز الخروج الدولي ثم {dial}.",
  "To call {country}, dial the international prefix and then {dial}.",
  "برای تماس با {country} پس از کد بین‌الملل {dial} را می‌گیرند.",
] as const;
const DIAL_OF: Template = {
  id: "dialling-code-of-country",
  text: [
    "ما مفتاح الاتصال الدولي لدولة {country}؟",
    "What is the international dialling code of {country}?",
    "پیش‌شمارهٔ تلفن بین‌المللی {country} چند است؟",
  ],
  explanation: TO_CALL,
};
const COUNTRY_OF_DIAL: Template = {
  id: "country-of-dialling-code",
  text: [
    "جاءتك مكالمة دولية مفتاحها {dial}، فمن أي دولة هي؟",
    "A call comes in with the country code {dial}. Which country is it from?",
    "تماسی با پیش‌شمارهٔ بین‌المللی {dial} دارید. از کدام کشور است؟",
  ],
  explanation: TO_CALL,
};
const COUNTRY_OF_DOMAIN: Template = {
  id: "country-of-domain",
  text: [
    "لأي دولة نطاق الإنترنت الذي ينتهي بالحرفين {domain}؟",
    "Which country's web addresses end in .{domain}?",
    "دامنهٔ اینترنتی {domain} از آنِ کدام کشور است؟",
  ],
  explanation: [
    "النطاق {domain} هو النطاق الوطني لدولة {answer}.",
    "The national domain of {answer} is .{domain}.",
    "دامنهٔ ملی {answer} با دو حرف {domain} نوشته می‌شود.",
  ],
};

/** Past this level a code is fair to recognise, but not to recite. */
const RECITED_UP_TO = 7;

export function dialDrafts(countries: Country[]): Draft[] {
  const countryOf = countryFinder(countries);
  const lines = readTable("dialling_codes").map((row) => ({
    ...countryOf(row.text("code")),
    dial: row.number("dial"),
    level: row.number("level"),
  }));
  return lines.flatMap((line) => {
    const { code, name, dial, level } = line;
    const close = nearest(lines, 6, (other) => Math.abs(other.dial - dial));
    const common = { key: code, fact: `dial:${code}`, values: { country: name, dial } };
    const recognise = ask(COUNTRY_OF_DIAL, {
      ...common,
      level,
      answer: name,
      rivals: namesOf(close),
    });
    if (level > RECITED_UP_TO) return [recognise];
    const rivals = close.map((other) => same(other.dial));
    return [recognise, ask(DIAL_OF, { ...common, level: level + 1, answer: same(dial), rivals })];
  });
}

function bareName({ name }: Country): string {
  return name[1].replace(/^the /, "").toLowerCase();
}

/** How well a name fits a domain: 2 when it starts with both letters, 1 when it holds them. */
function fit(name: string, domain: string): number {
  if (name.startsWith(domain)) return 2;
  if (name[0] !== domain[0]) return 0;
  return name.includes(domain.charAt(1), 1) ? 1 : 0.5;
}

export function domainDrafts(countries: Country[]): Draft[] {
  const byInitial = Map.groupBy(countries, (country) => bareName(country).charAt(0));
  return countries.filter(({ level }) => level <= 7).map((country) => {
    const domain = country.code === "GB" ? "uk" : country.code.toLowerCase();
    const alike = (byInitial.get(domain.charAt(0)) ?? []).filter((other) => other !== country);
    const rivals = alike.length >= 3
      ? nearest(alike, 4, (other) => other.level - 3 * fit(bareName(other), domain))
      : peersOf(country, countries);
    const ownFit = fit(bareName(country), domain);
    return ask(COUNTRY_OF_DOMAIN, {
      key: country.code,
      level: country.level + (ownFit === 0 ? 4 : 1),
      values: { domain },
      answer: country.name,
      rivals: namesOf(rivals),
    });
  });
}

import type { Trio } from "@/lib/i18n/lang.ts";
import { peersOf, readCountries, whereIs } from "./countries.ts";
import type { Draft } from "./draft.ts";
import { shapePath } from "./maps.ts";
import { say } from "./phrase.ts";
import { namesOf } from "./rivals.ts";

/** Outlines that every map makes familiar. Any other is harder than its country is little known. */
const FAMILIAR: Record<string, number> = {
  ...{ SA: 1, IT: 2, US: 2, AU: 2, JP: 2, GB: 2, QA: 2, AE: 2, KW: 2, OM: 2 },
  ...{ BR: 3, FR: 3, TR: 3, IQ: 3, IR: 3, ES: 3, MX: 3, CA: 3, BH: 3, JO: 3, CL: 5, NZ: 5, GR: 5 },
  ...{ NO: 6, SE: 6, FI: 6, IE: 6 },
};
/** From this level an outline alone leaves too many candidates, so the region is given. */
const HINT_FROM = 7;

const BARE: Trio = [
  "لأي دولة هذه الخريطة الصمّاء؟",
  "Which country has this outline?",
  "این نقشهٔ گنگ کدام کشور است؟",
];
const HINTED: Trio = [
  "هذه خريطة صمّاء لدولة في {region}، فما هي؟",
  "Which country in {region} has this outline?",
  "این نقشهٔ گنگ کدام کشور در {region} است؟",
];

export function shapes(): Draft[] {
  const countries = readCountries();
  return countries.filter(({ map }) => map === "shape").map((country) => {
    const level = FAMILIAR[country.code] ??
      Math.min(country.level + 2, Math.floor((country.level + 9) / 2));
    return {
      template: "outline",
      key: country.code,
      fact: `country-on-map:${country.code}`,
      level,
      text: level >= HINT_FROM ? say(HINTED, { region: country.region.name }) : BARE,
      answer: country.name,
      rivals: namesOf(peersOf(country, countries, 4)),
      explanation: whereIs(country),
      media: { picture: { src: shapePath(country) } },
    };
  });
}

import { mediaPath } from "@/lib/bank/media_path.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { type Country, peersOf, readCountries, whereIs } from "./countries.ts";
import type { Draft } from "./draft.ts";
import { namesOf } from "./rivals.ts";
import { pinAt } from "./world_map.ts";

export const WORLD_MAP_PATH = mediaPath("map:world");

const PIN: Trio = [
  "إلى أي دولة يشير الدبوس على الخريطة؟",
  "Which country does the pin on the map point to?",
  "سنجاق روی نقشه کدام کشور را نشان می‌دهد؟",
];
const PIN_AND_SHAPE: Trio = [
  "هذا شكلها وهذا موقعها على الخريطة، فما الدولة؟",
  "Here are its outline and its place on the map. Which country is it?",
  "این شکل یک کشور و جای آن روی نقشه است. کدام کشور است؟",
];

export function shapePath({ code }: Country): string {
  return mediaPath(`shape:${code.toLowerCase()}`);
}

export function maps(): Draft[] {
  const countries = readCountries();
  return countries.filter(({ map }) => map !== "").map((country) => {
    const picture = { src: WORLD_MAP_PATH, pin: pinAt(country.lon, country.lat) };
    const hasShape = country.map === "shape";
    return {
      template: "map-pin",
      key: country.code,
      fact: `country-on-map:${country.code}`,
      level: country.level,
      text: hasShape ? PIN_AND_SHAPE : PIN,
      answer: country.name,
      rivals: namesOf(peersOf(country, countries)),
      explanation: whereIs(country),
      media: hasShape ? { picture, shape: { src: shapePath(country) } } : { picture },
    };
  });
}

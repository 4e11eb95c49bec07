import type { Trio } from "@/lib/i18n/lang.ts";

export const BOT_NAMES: Trio[] = [
  ["برغي", "Bolt", "پیچک"],
  ["شرارة", "Sparky", "جرقه"],
  ["صامولة", "Widget", "مهره"],
  ["زنبرك", "Springs", "فنری"],
  ["بكسل", "Pixel", "پیکسل"],
  ["دينمو", "Dynamo", "دینام"],
  ["رادار", "Radar", "رادار"],
];

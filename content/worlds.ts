import type { Trio } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";

export const STAGES_PER_WORLD = 20;

export interface World {
  name: Trio;
  /** The colours of its sky, overhead and at the horizon, as angles on the colour wheel. */
  hue: number;
  glow: number;
  art: string;
  landmark: "palace" | "crystals" | "grove" | "tower";
}

export const WORLDS: World[] = [
  {
    name: ["شاطئ السحاب", "Cloud Shore", "ساحل ابرها"],
    hue: 212,
    glow: 185,
    art: "sun-behind-cloud",
    landmark: "tower",
  },
  {
    name: ["واحة البلّور", "Crystal Oasis", "واحهٔ بلور"],
    hue: 200,
    glow: 160,
    art: "gem-stone",
    landmark: "crystals",
  },
  {
    name: ["وادي الورد", "Rose Valley", "درهٔ گل سرخ"],
    hue: 305,
    glow: 350,
    art: "cherry-blossom",
    landmark: "grove",
  },
  {
    name: ["غابة البنفسج", "Violet Wood", "جنگل بنفشه"],
    hue: 262,
    glow: 300,
    art: "mushroom",
    landmark: "grove",
  },
  {
    name: ["كثبان الذهب", "Golden Dunes", "تپه‌های زر"],
    hue: 335,
    glow: 42,
    art: "desert",
    landmark: "palace",
  },
  {
    name: ["مدينة البرونز", "Bronze City", "شهر برنز"],
    hue: 12,
    glow: 34,
    art: "amphora",
    landmark: "tower",
  },
  {
    name: ["قمم الجليد", "Ice Peaks", "قله‌های یخ"],
    hue: 225,
    glow: 195,
    art: "snowflake",
    landmark: "crystals",
  },
  {
    name: ["بحر الشفق", "Twilight Sea", "دریای شفق"],
    hue: 250,
    glow: 15,
    art: "sailboat",
    landmark: "tower",
  },
  {
    name: ["حديقة النجوم", "Star Garden", "باغ ستاره‌ها"],
    hue: 240,
    glow: 280,
    art: "shooting-star",
    landmark: "crystals",
  },
  {
    name: ["قصر جمجم", "Jumjum's Palace", "کاخ جمجم"],
    hue: 275,
    glow: 45,
    art: "crown",
    landmark: "palace",
  },
];

/** The index of the world that holds a stage. Past the last stage, the last world. */
export function worldIndexOf(stage: number): number {
  return Math.min(WORLDS.length, Math.ceil(stage / STAGES_PER_WORLD)) - 1;
}

export function worldOf(stage: number): World {
  return at(WORLDS, worldIndexOf(stage));
}

import type { Trio } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";

export const DIFFICULTIES = [
  "very_easy",
  "easy_relative",
  "easy",
  "medium_easy",
  "medium_rel",
  "medium",
  "hard",
  "very_hard",
  "extreme_hard",
] as const;
export type Difficulty = typeof DIFFICULTIES[number];

export const CARD_VALUES = [100, 200, 300, 400, 500, 600] as const;
export type CardValue = typeof CARD_VALUES[number];

export const DIFFICULTIES_OF_VALUE: Record<CardValue, readonly Difficulty[]> = {
  100: ["very_easy", "easy_relative"],
  200: ["easy"],
  300: ["medium_easy", "medium_rel"],
  400: ["medium"],
  500: ["hard"],
  600: ["very_hard", "extreme_hard"],
};

export function difficultyOfValue(value: CardValue): Difficulty {
  return at(DIFFICULTIES_OF_VALUE[value], 0);
}

export function valueOfDifficulty(difficulty: Difficulty): CardValue {
  return CARD_VALUES.find((value) => DIFFICULTIES_OF_VALUE[value].includes(difficulty)) ?? 300;
}

export const SUBJECTS = [
  "sport",
  "science",
  "geography",
  "history",
  "religion",
  "maths",
  "language",
  "technology",
  "arts",
  "logic",
  "nature",
  "economy",
] as const;
export type Subject = typeof SUBJECTS[number];

/** Ages 3 to 5, 6 to 8 and 9 to 12. */
export const CHILD_BANDS = ["babys", "kids", "juniors"] as const;
export type ChildBand = typeof CHILD_BANDS[number];

export type Audience = "adult" | ChildBand;

export const CHILD_SUBJECTS = [
  "colours",
  "numbers",
  "animals",
  "explorer",
  "feelings",
  "safety",
  "art",
  "memory",
] as const;
export type ChildSubject = typeof CHILD_SUBJECTS[number];

export const CHILD_SUBJECT_FACES: Record<ChildSubject, { name: Trio; art: string; hue: number }> = {
  colours: {
    name: ["الألوان والأشكال", "Colours and shapes", "رنگ‌ها و شکل‌ها"],
    art: "rainbow",
    hue: 330,
  },
  numbers: {
    name: ["الأرقام والحساب", "Fun with numbers", "بازی با عددها"],
    art: "abacus",
    hue: 210,
  },
  animals: { name: ["عالم الحيوانات", "The animal world", "دنیای حیوانات"], art: "lion", hue: 35 },
  explorer: {
    name: ["المستكشف الصغير", "Little explorer", "کاوشگر کوچک"],
    art: "rocket",
    hue: 255,
  },
  feelings: {
    name: ["المشاعر والأصدقاء", "Feelings and friends", "احساس‌ها و دوستی"],
    art: "smiling-face-with-smiling-eyes",
    hue: 50,
  },
  safety: {
    name: ["مهارات الحياة والسلامة", "Life skills and safety", "مهارت زندگی و ایمنی"],
    art: "vertical-traffic-light",
    hue: 140,
  },
  art: {
    name: ["الفن والخيال", "Art and imagination", "هنر و خیال"],
    art: "artist-palette",
    hue: 290,
  },
  memory: {
    name: ["الذاكرة والتركيز", "Memory and focus", "حافظه و تمرکز"],
    art: "puzzle-piece",
    hue: 180,
  },
};

/** How the set-up page shelves categories. */
export const GROUPS = [
  "mine",
  "islam",
  "arab",
  "iran",
  "geography",
  "history",
  "language",
  "science",
  "nature",
  "sport",
  "technology",
  "arts",
  "screen",
  "anime",
  "numbers",
  "economy",
  "play",
] as const;
export type Group = typeof GROUPS[number];

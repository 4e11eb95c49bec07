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

export type Audience = "adult" | "babys" | "kids" | "juniors";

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

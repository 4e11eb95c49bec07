import {
  CARD_VALUES,
  DIFFICULTIES,
  type Difficulty,
  difficultyOfValue,
} from "@/lib/bank/taxonomy.ts";
import { labelWords } from "./header.ts";

/** For a question that names none: a 300, from which a thin column can borrow both ways. */
export const USUAL_DIFFICULTY: Difficulty = "medium_easy";

const WORDS: Partial<Record<Difficulty, string[]>> = {
  very_easy: ["سهل جدا", "سهلة جدا", "خیلی آسان", "بسیار آسان"],
  easy: ["سهل", "سهلة", "آسان", "ساده"],
  medium: ["متوسط", "متوسطة", "normal", "moderate"],
  hard: ["صعب", "صعبة", "سخت", "دشوار", "difficult"],
  very_hard: ["صعب جدا", "صعبة جدا", "خیلی سخت", "بسیار سخت", "expert"],
};

function keyOf(label: string): string {
  return labelWords(label.replace(/[.,]0+\s*$/, "")).join("");
}

const NAMED = new Map<string, Difficulty>([
  ...DIFFICULTIES.flatMap((level) =>
    [level, ...WORDS[level] ?? []].map((word) => [keyOf(word), level] as const)
  ),
  ...CARD_VALUES.map((value) => [String(value), difficultyOfValue(value)] as const),
]);

/** A card's value, or a word such as "easy" in any of the languages. */
export function difficultyNamed(label: string): Difficulty | undefined {
  return label ? NAMED.get(keyOf(label)) : undefined;
}

/** As `difficultyNamed`, and also a level from 1 to 6. */
export function difficultyOfLevel(label: string): Difficulty | undefined {
  return label ? difficultyNamed(label) ?? NAMED.get(`${keyOf(label)}00`) : undefined;
}

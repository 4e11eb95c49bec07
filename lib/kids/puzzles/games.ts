import { KIDS_PUZZLES } from "@/content/i18n/kids_puzzles.ts";
import type { ChildBand } from "@/lib/bank/taxonomy.ts";
import type { Step } from "@/lib/games/steps/step.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Random } from "@/lib/platform/random.ts";
import { galleryIn } from "../pictures.ts";
import { count, odd, shadow } from "./attention.ts";
import { partner, pattern, square, sums } from "./logic.ts";
import { missing } from "./memory.ts";

const MAKERS = { missing, odd, shadow, count, pattern, partner, square, sums };

export type PuzzleId = keyof typeof MAKERS;
export type GameId = PuzzleId | "pairs";
export type Skill = "memory" | "attention" | "logic";

export const GAME_FACES: Record<GameId, { skill: Skill; art: string; hue: number }> = {
  pairs: { skill: "memory", art: "cherries", hue: 350 },
  missing: { skill: "memory", art: "top-hat", hue: 275 },
  odd: { skill: "attention", art: "magnifying-glass-tilted-left", hue: 195 },
  shadow: { skill: "attention", art: "flashlight", hue: 45 },
  count: { skill: "attention", art: "lady-beetle", hue: 110 },
  pattern: { skill: "logic", art: "locomotive", hue: 160 },
  partner: { skill: "logic", art: "socks", hue: 20 },
  square: { skill: "logic", art: "brick", hue: 25 },
  sums: { skill: "logic", art: "balance-scale", hue: 225 },
};

export const GAMES_OF: Record<ChildBand, GameId[]> = {
  babys: ["pairs", "missing", "odd", "shadow", "pattern", "partner"],
  kids: ["pairs", "missing", "odd", "count", "pattern", "square"],
  juniors: ["pairs", "missing", "odd", "count", "square", "sums"],
};

/** The same seed gives the same puzzle. */
export function makePuzzle(
  id: PuzzleId,
  { band, lang }: { band: ChildBand; lang: Lang },
  round: number,
  random: Random,
): Step {
  const t = translator(KIDS_PUZZLES, { lang, latinDigits: true });
  return { lang, ...MAKERS[id]({ band, round, random, gallery: galleryIn(lang), t }) };
}

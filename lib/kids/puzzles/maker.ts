import type { PuzzleKey } from "@/content/i18n/kids_puzzles.ts";
import type { ChildBand } from "@/lib/bank/taxonomy.ts";
import type { Item, Step } from "@/lib/games/steps/step.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { Random } from "@/lib/platform/random.ts";
import type { Gallery } from "../pictures.ts";

export const ROUNDS = 5;
export const OPTIONS: Record<ChildBand, number> = { babys: 3, kids: 4, juniors: 4 };

const FAMILIAR = ["animal", "bird", "sea", "fruit", "vehicle", "toy", "clothes", "music"];

export interface Bench {
  band: ChildBand;
  /** From 0 to `ROUNDS - 1`; the later ones are harder. */
  round: number;
  random: Random;
  gallery: Gallery;
  t: Translate<PuzzleKey>;
}

/** Makes one puzzle from nothing but its bench. */
export type Maker = (bench: Bench) => Omit<Step, "lang">;

/** Different pictures. As far as they can, they come from different groups and so look unlike. */
export function unlike(
  { random, gallery }: Pick<Bench, "random" | "gallery">,
  count: number,
): Item[] {
  const groups = random.shuffle(FAMILIAR).map((group) => random.shuffle(gallery.inGroups(group)));
  return groups.flatMap((items) => items.map((item, place) => ({ item, place })))
    .sort((a, b) => a.place - b.place).slice(0, count).map(({ item }) => item);
}

/** Numbers close to an answer, none below 1. */
export function numbersNear(answer: number, { random, band }: Bench): Item[] {
  const near = [-2, -1, 1, 2, 3].map((step) => answer + step).filter((number) => number > 0);
  return random.shuffle(near).slice(0, OPTIONS[band] - 1).map(numeral);
}

export function numeral(number: number): Item {
  return { text: String(number) };
}

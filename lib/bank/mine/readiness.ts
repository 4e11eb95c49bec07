import { langsWithOptions } from "@/lib/bank/options.ts";
import { isPlayable, type Shelf } from "@/lib/bank/shelf.ts";
import { CARD_VALUES, type CardValue, valueOfDifficulty } from "@/lib/bank/taxonomy.ts";
import { memoByObject } from "@/lib/platform/memo.ts";

export interface Readiness {
  /** How many more questions it takes to fill a column of the board. */
  missing: number;
  /** Whether any question can be put to phones. */
  suitsPhones: boolean;
  /** The value with the fewest questions, which a new one should have. */
  thinnest: CardValue;
}

/** A changed category is a new `Shelf`, so this is never stale. */
export const readinessOf = memoByObject(({ questions }: Shelf): Readiness => {
  const playable = questions.filter(isPlayable);
  const byValue = Map.groupBy(questions, ({ difficulty }) => valueOfDifficulty(difficulty));
  const size = (value: CardValue): number => byValue.get(value)?.length ?? 0;
  return {
    missing: Math.max(0, CARD_VALUES.length - playable.length),
    suitsPhones: playable.some((line) => langsWithOptions(line).length > 0),
    thinnest: CARD_VALUES.reduce((best, value) => size(value) < size(best) ? value : best),
  };
});

import { valueOfDifficulty } from "@/lib/bank/import/difficulty.ts";
import { langsWithOptions } from "@/lib/bank/options.ts";
import { isPlayable, type Shelf } from "@/lib/bank/shelf.ts";
import { CARD_VALUES, type CardValue } from "@/lib/bank/taxonomy.ts";

export interface Readiness {
  /** How many more questions it takes to fill a column of the board. */
  missing: number;
  /** How many questions can be put to phones. */
  withOptions: number;
  /** The value with the fewest questions, which a new one should have. */
  thinnest: CardValue;
}

export function readinessOf({ questions }: Shelf): Readiness {
  const playable = questions.filter(isPlayable);
  const byValue = Map.groupBy(questions, ({ difficulty }) => valueOfDifficulty(difficulty));
  const size = (value: CardValue): number => byValue.get(value)?.length ?? 0;
  return {
    missing: Math.max(0, CARD_VALUES.length - playable.length),
    withOptions: playable.filter((line) => langsWithOptions(line).length > 0).length,
    thinnest: CARD_VALUES.reduce((best, value) => size(value) < size(best) ? value : best),
  };
}

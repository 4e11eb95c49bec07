import { faceOf } from "@/lib/bank/category.ts";
import { promptWithOptions } from "@/lib/bank/options.ts";
import { type Card, extendTrail } from "@/lib/bank/windows/mix.ts";
import type { Random } from "@/lib/platform/random.ts";
import type { Asking, Attempt } from "./attempt.ts";
import { ask, type Dealt, type Timing } from "./question.ts";

export function dealtFrom({ question, category }: Card): Dealt {
  return { prompt: promptWithOptions(question), category: faceOf(category) };
}

/** Puts a card of the bank on the screen. */
export function show(
  attempt: Attempt,
  card: Card,
  timing: Timing,
  random: Random,
): Attempt<Asking> {
  const trail = extendTrail(attempt.trail, card.question);
  return ask({ ...attempt, trail }, dealtFrom(card), timing, random);
}

import { faceOf } from "@/lib/bank/category.ts";
import { promptOf } from "@/lib/bank/prompt.ts";
import { type Card, extendTrail, hasOptions } from "@/lib/bank/windows/mix.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import type { Random } from "@/lib/platform/random.ts";
import type { Asking, Attempt } from "./attempt.ts";
import { ask, type Dealt, type Timing } from "./question.ts";

/** Keeps every language that has options, so that a player may switch mid-question. */
export function dealtFrom({ question, category }: Card): Dealt {
  const lacking = LANGS.filter((lang) => !hasOptions(question, lang))
    .map((lang) => [lang, undefined]);
  return {
    prompt: promptOf({ ...question, ...Object.fromEntries(lacking) }),
    category: faceOf(category),
  };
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

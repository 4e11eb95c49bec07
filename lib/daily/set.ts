import type { BankServices } from "@/lib/bank/bank.ts";
import type { Difficulty } from "@/lib/bank/taxonomy.ts";
import { findUnseen, withNeighbours } from "@/lib/bank/windows/draw.ts";
import { History } from "@/lib/bank/windows/history.ts";
import { type Card, extendTrail, hasOptions, type Trail } from "@/lib/bank/windows/mix.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { keys } from "./store.ts";

/** The challenge climbs from its first question to its last. */
export const DAILY_DIFFICULTIES: Difficulty[] = [
  "very_easy",
  "easy_relative",
  "easy",
  "easy",
  "medium_easy",
  "medium_rel",
  "medium",
  "medium",
  "hard",
  "very_hard",
];

/** The challenge keeps a history as a player does, so that it does not repeat itself. */
const HISTORY_NAME = "the daily challenge";
const KEPT_MS = 3 * DAY;

async function compose(services: BankServices, history: History): Promise<Card[]> {
  const shelves = await services.bank.shelves();
  const now = services.clock.now();
  const cards: Card[] = [];
  let trail: Trail = [];
  for (const difficulty of DAILY_DIFFICULTIES) {
    const card = findUnseen({ shelves, history, now }, {
      lang: "ar",
      trail,
      difficulties: withNeighbours(difficulty),
      // Everybody gets the same set, so it holds nothing that a player wrote.
      suits: (question) =>
        !question.author && LANGS.every((lang) => hasOptions(question, lang)) &&
        cards.every((other) => other.question.fact !== question.fact),
    }, services.random);
    if (!card) return [];
    cards.push(card);
    trail = extendTrail(trail, card.question);
  }
  return cards;
}

/**
 * A day's questions, the same in every language; none if the bank is too small. The first to ask
 * draws them, so nobody can work them out beforehand.
 */
export function dailySet(services: BankServices, day: string): Promise<Card[]> {
  const { kv, clock } = services;
  return retrying(async () => {
    const stored = await kv.get<Card[]>(keys.set(day));
    if (stored.value) return stored.value;
    const history = await History.load(kv, HISTORY_NAME);
    const cards = await compose(services, history);
    if (cards.length === 0) return cards;
    const commit = kv.atomic().check(stored).set(stored.key, cards, { expireIn: KEPT_MS });
    history.record(commit, cards.map(({ hash }) => hash), clock.now());
    return (await commit.commit()).ok ? cards : CONFLICT;
  });
}

import type { BankServices } from "@/lib/bank/bank.ts";
import { hasOptions } from "@/lib/bank/options.ts";
import type { Question } from "@/lib/bank/question.ts";
import type { Difficulty } from "@/lib/bank/taxonomy.ts";
import { findUnseen, withNeighbours } from "@/lib/bank/windows/draw.ts";
import { History } from "@/lib/bank/windows/history.ts";
import { type Card, extendTrail, type Trail } from "@/lib/bank/windows/mix.ts";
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

async function drawCards(
  services: BankServices,
  history: History,
  difficulties: Difficulty[],
  beside: Card[],
): Promise<Card[]> {
  const shelves = await services.bank.shelves();
  const now = services.clock.now();
  const cards: Card[] = [];
  let trail: Trail = [];
  for (const difficulty of difficulties) {
    const taken = new Set([...beside, ...cards].map(({ question }) => question.fact));
    const card = findUnseen({ shelves, history, now }, {
      lang: "ar",
      trail,
      difficulties: withNeighbours(difficulty),
      suits: (question) => suitsEverybody(question) && !taken.has(question.fact),
    }, services.random);
    if (!card) return [];
    cards.push(card);
    trail = extendTrail(trail, card.question);
  }
  return cards;
}

/** Everybody gets the same set, so it holds nothing that a player wrote. */
function suitsEverybody(question: Question): boolean {
  return !question.author && LANGS.every((lang) => hasOptions(question, lang));
}

/** A card as the bank has it now; `null` once its question has left play. */
async function upToDate({ bank }: BankServices, card: Card): Promise<Card | null> {
  const shelf = await bank.shelf(card.question.category);
  const question = shelf?.find(card.question.id);
  return question && shelf?.deals(question) && suitsEverybody(question)
    ? { ...card, question }
    : null;
}

/**
 * One of a day's questions, the same in every language; `null` if the bank is too small. The first
 * to ask draws them, so nobody can work them out beforehand. One that has left play since is
 * replaced, for everybody.
 */
export function dailyCard(
  services: BankServices,
  day: string,
  place: number,
): Promise<Card | null> {
  const { kv, clock } = services;
  return retrying(async () => {
    const stored = await kv.get<Card[]>(keys.set(day));
    const set = stored.value ?? [];
    const kept = set[place] && await upToDate(services, set[place]);
    if (kept) return kept;
    const history = await History.load(kv, HISTORY_NAME);
    const wanted = stored.value ? DAILY_DIFFICULTIES.slice(place, place + 1) : DAILY_DIFFICULTIES;
    const drawn = await drawCards(services, history, wanted, set);
    if (drawn.length === 0) return null;
    const cards = set.toSpliced(place, 1, ...drawn);
    const commit = kv.atomic().check(stored).set(stored.key, cards, { expireIn: KEPT_MS });
    history.record(commit, drawn.map(({ hash }) => hash), clock.now());
    return (await commit.commit()).ok ? cards[place] ?? null : CONFLICT;
  });
}

import type { BankServices } from "@/lib/bank/bank.ts";
import { BANK_DECK, loadRecency, recordShown } from "@/lib/bank/seen.ts";
import { type Shelf, suitsAnyone } from "@/lib/bank/shelf.ts";
import { answerOf } from "@/lib/games/quiz/answers.ts";
import type { QuizSettings } from "@/lib/games/quiz/input.ts";
import {
  cardsLeft,
  entrants,
  openCard,
  type QuizCard,
  type QuizDeck,
  type QuizState,
} from "@/lib/games/quiz/state.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import type { Company, Dealer, Progress } from "@/lib/rooms/dealer.ts";
import { drawCards } from "./cards.ts";

/** An endless quiz climbs from easy to hard over this many questions, again and again. */
const WAVE = 20;
const REFILL_WHEN_LEFT = 3;
/** Keeps a deck small, and is more than a night can play. */
const MOST_RETIRED = 1000;

/** Charades are acted out and listening is heard, so neither is put to phones. */
export function suitsQuiz({ category }: Shelf): boolean {
  return !category.kind;
}

async function shelvesOf({ bank }: BankServices, { categories, lang }: QuizDeck): Promise<Shelf[]> {
  if (categories.length === 0) return (await bank.offered(lang)).filter(suitsAnyone);
  const shelves = await Promise.all(categories.map((id) => bank.shelf(id)));
  return shelves.filter((shelf) => shelf !== null).filter(suitsQuiz);
}

function factsOf(cards: QuizCard[]): string[] {
  return cards.map(({ prompt }) => prompt.fact);
}

async function drawFor(
  { kv, random }: BankServices,
  company: Company,
  { deck, shelves, count }: { deck: QuizDeck; shelves: Shelf[]; count: number },
): Promise<QuizCard[]> {
  const source = {
    shelves,
    isChosen: deck.categories.length > 0,
    lang: deck.lang,
    recency: await loadRecency(kv, BANK_DECK, company.playerIds()),
    players: company.playerIds(),
    taken: [...deck.retired, ...factsOf(deck.cards)],
  };
  return drawCards(source, count, random);
}

async function refill(services: BankServices, progress: Progress<QuizState>): Promise<void> {
  const { deck } = progress.state;
  const shelves = await shelvesOf(services, deck);
  const fresh = await drawFor(services, progress, { deck, shelves, count: WAVE });
  if (fresh.length === 0) return;
  progress.changeDeck((current, { round }) => {
    // Another process, or an earlier call, got there first.
    if (cardsLeft(current, round) !== cardsLeft(deck, round)) return current;
    const played = current.cards.slice(0, round - current.firstRound);
    return {
      ...current,
      firstRound: round,
      cards: [...current.cards.slice(played.length), ...fresh],
      retired: [...current.retired, ...factsOf(played)].slice(-MOST_RETIRED),
    };
  });
}

/** Counts what the people picked, at the reveal. */
function noteAnswers({ answers }: BankServices, { state, playId }: Progress<QuizState>): void {
  const { prompt, correct } = openCard(state);
  const picked = entrants(state)
    .flatMap(({ bot }, player) => bot ? [] : answerOf(state.answers, player)?.[0] ?? []);
  for (const [shown, { length: count }] of Map.groupBy(picked, (option) => option)) {
    const option = shown === correct ? 0 : shown < correct ? shown + 1 : shown;
    answers.note(prompt, option, { count, event: `${playId}:${state.round}` });
  }
}

export const quizDealer: Dealer<QuizState, QuizSettings> = {
  async deal(services, order) {
    const { lang, settings: { questions } } = order;
    const categories = [...new Set(order.settings.categories)];
    const deck: QuizDeck = { lang, categories, firstRound: 1, cards: [], retired: [] };
    const shelves = await shelvesOf(services, deck);
    const [first] = shelves;
    if (!first || shelves.length < categories.length) return refuse("no_category");
    const count = questions === "endless" ? WAVE : questions;
    const cards = await drawFor(services, order, { deck, shelves, count });
    if (cards.length > 0) return { ...deck, cards };
    return refuse("too_few_questions", { category: inLang(first.category.name, lang) });
  },

  revealed({ deck, round, phase }) {
    // An endless quiz can be finished with a question open, so its last card stays unseen.
    const isLastSeen = phase === "reveal" || (phase === "finished" && cardsLeft(deck, round) === 0);
    return deck.cards.slice(0, round - deck.firstRound + Number(isLastSeen))
      .map(({ prompt }) => prompt).reverse();
  },

  async follow(services, progress) {
    const { state, before } = progress;
    const wasRevealed = before?.phase === "reveal" && before.round === state.round;
    if (state.phase === "reveal" && before && !wasRevealed) noteAnswers(services, progress);
    if (state.phase === "finished" || state.round === before?.round) return;
    await recordShown(services, progress.playerIds(), factsOf([openCard(state)]));
    if (state.isEndless && cardsLeft(state.deck, state.round) <= REFILL_WHEN_LEFT) {
      await refill(services, progress);
    }
  },
};

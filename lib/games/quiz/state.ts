import type { CategoryFace } from "@/lib/bank/category.ts";
import type { Prompt } from "@/lib/bank/prompt.ts";
import type { GameState, Player } from "@/lib/games/game.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { Answers } from "./answers.ts";

export interface QuizCard {
  /** Each wording holds exactly three wrong options, already shuffled. */
  prompt: Prompt;
  category: CategoryFace;
  /** Where the answer stands among the options. */
  correct: number;
}

export interface QuizDeck {
  lang: Lang;
  /** What the host chose, which an endless quiz goes on drawing from. */
  categories: string[];
  /** The round of `cards[0]`. An endless quiz lets go of the cards behind it. */
  firstRound: number;
  cards: QuizCard[];
  /** The facts of the cards that were let go, so that none comes again. */
  retired: string[];
}

export interface QuizState extends GameState<QuizDeck> {
  phase: "question" | "reveal" | "finished";
  /** From 1. */
  round: number;
  isEndless: boolean;
  endsAt: number;
  /** How many of `players` were in when the question opened. The rest enter at the next. */
  entered: number;
  answers: Answers;
  answered: number;
  /** Those present who have yet to answer. */
  awaited: number;
  /** The last round in which a person answered. */
  heardInRound: number;
  /** They move only at a reveal, or they would give the answer away. */
  scores: number[];
}

export function cardAt({ cards, firstRound }: QuizDeck, round: number): QuizCard | undefined {
  return cards[round - firstRound];
}

export function openCard({ deck, round }: QuizState): QuizCard {
  const card = cardAt(deck, round);
  if (!card) throw new RangeError(`the quiz has no card for round ${round}`);
  return card;
}

/** How many cards follow the open one. */
export function cardsLeft({ firstRound, cards }: QuizDeck, round: number): number {
  return firstRound + cards.length - 1 - round;
}

export function entrants({ players, entered }: QuizState): Player[] {
  return players.slice(0, entered);
}

/** Only an endless quiz is ended by hand, and only once it has something to count. */
export function canFinish({ isEndless, phase, round }: QuizState): boolean {
  return isEndless && (phase === "reveal" || (phase === "question" && round > 1));
}

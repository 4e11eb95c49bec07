import type { GameState, Player } from "@/lib/games/game.ts";
import type { OutsiderSettings } from "./input.ts";
import { LIMIT_MS } from "./numbers.ts";

export type Phase = "names" | keyof typeof LIMIT_MS | "finished";

export interface WordCard {
  fact: string;
  topic: string;
  word: string;
  /** What someone who knows the word might say of it. */
  clues?: string[];
}

export interface OutsiderDeck {
  topics: string[];
  /** The whole deck, the best to play next first, since any topic may be chosen. */
  cards: WordCard[];
}

/** A person is known by their index in `castOf(state)`. */
export interface Round {
  card: WordCard;
  /** What spies see in place of the word. */
  spyWord: string | null;
  /** Everyone dealt in. Each asks the next, and the last asks the first. */
  circle: number[];
  outsiders: number[];
  turn: number;
  firstIdea: number;
  /** Among bots: the clues given so far, and those that the person being asked can give. */
  said?: { person: number; text: string }[];
  replies?: string[];
  /** Who is through with the running phase. */
  done: number[];
  /** On one phone: its holder has turned their card over. */
  isLooking: boolean;
  votes: { voter: number; suspect: number }[];
  /** Whom the vote pointed at, once it is over. */
  accused: number[];
  options: string[];
  guesses: { outsider: number; word: string }[];
  /** The outsiders, or too many others, left before the vote was over, so nobody scores. */
  isVoid: boolean;
}

export interface OutsiderState extends GameState<OutsiderDeck> {
  phase: Phase;
  settings: OutsiderSettings;
  /** On one phone: the people whose names were typed, who play in place of the room's seats. */
  typed: Player[];
  scores: number[];
  rounds: number;
  /** From 1. */
  roundNumber: number;
  round: Round | null;
  /** The cards played so far, oldest first. */
  played: string[];
  endsAt: number | null;
  /** Too few were left to play every round. */
  isCutShort: boolean;
}

export function isOnOnePhone({ settings }: OutsiderState): boolean {
  return settings.phones === "one";
}

export function castOf(state: OutsiderState): Player[] {
  return isOnOnePhone(state) ? state.typed : state.players;
}

/** Those of `people` who have not left. */
export function remaining(state: OutsiderState, people: readonly number[]): number[] {
  return people.filter((person) => !castOf(state)[person]?.gone);
}

/** The rest of a card's topic. */
export function otherCards({ deck }: OutsiderState, card: WordCard): WordCard[] {
  return deck.cards.filter(({ topic, fact }) => topic === card.topic && fact !== card.fact);
}

export function caughtIn({ outsiders, accused }: Round): number[] {
  return accused.filter((person) => outsiders.includes(person));
}

/** Who has yet to act in the running phase, in the order in which one phone goes round. */
export function awaited(state: OutsiderState, round: Round): number[] {
  const { phase } = state;
  const called = phase === "card" || phase === "vote"
    ? round.circle
    : phase === "guess"
    ? caughtIn(round)
    : [];
  return remaining(state, called).filter((person) => !round.done.includes(person))
    .sort((a, b) => a - b);
}

/** The running turn's two people. One who has left is passed over. */
export function pairOf(state: OutsiderState, { circle, turn }: Round): number[] {
  return remaining(state, [...circle.slice(turn), ...circle.slice(0, turn)]).slice(0, 2);
}

/** One phone has no clock: it is passed by hand, and its host can skip. */
export function limitOf(state: OutsiderState, phase: Phase): number | null {
  return isOnOnePhone(state) || phase === "names" || phase === "finished" ? null : LIMIT_MS[phase];
}

export function enter(
  state: OutsiderState,
  phase: Phase,
  round: Round | null,
  now: number,
): OutsiderState {
  const limit = limitOf(state, phase);
  return {
    ...state,
    phase,
    round: round && { ...round, done: [], isLooking: false },
    endsAt: limit === null ? null : now + limit,
  };
}

// What a duel is, and what can be read off it.
import type { CategoryFace } from "@/lib/bank/category.ts";
import type { Prompt } from "@/lib/bank/prompt.ts";
import type { Difficulty } from "@/lib/bank/taxonomy.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import type { Timing } from "@/lib/solo/question.ts";
import { type Help, QUESTIONS_PER_ROUND } from "./numbers.ts";

export const KINDS = ["ranked", "friend", "bot"] as const;
export type Kind = typeof KINDS[number];

export const SIDES = [0, 1] as const;
export type Side = typeof SIDES[number];

export interface Duellist {
  /** `null` for the bot, and for a player who has been deleted. */
  player: string | null;
  name: string;
  lang: Lang;
}

export interface Answer {
  /** `null` when the time ran out. */
  option: number | null;
  isRight: boolean;
}

export interface Seat extends Duellist {
  answers: Answer[];
  /** Their latest answer is still on their screen. */
  isReading: boolean;
}

export interface Card {
  prompt: Prompt;
  difficulty: Difficulty;
  version: number;
  /** Which wording each option shows: 0 is the answer, and the rest are the wrong ones. */
  order: number[];
}

export interface Asking extends Timing {
  phase: "question";
  removed: number[];
  helps: Help[];
  /** The wrong option that a second chance forgave. */
  missed: number | null;
  /** Other players' picks in percent, by option, once bought. */
  shares: number[] | null;
}

/** `ready` is a question asked for and not yet fetched. No clock runs in `resting`. */
export type Step =
  | { phase: "choose"; offer: CategoryFace[] }
  | { phase: "resting" }
  | { phase: "ready"; since: number }
  | Asking;

export interface Reward {
  coins: number;
  cups: number;
  isPerfect: boolean;
  /** The rules against farming that cut it. */
  limits: ("early" | "pair" | "daily")[];
}

export interface Ending {
  /** A duel is `void` when it ends with no second player. */
  reason: "played" | "resigned" | "forfeit" | "void";
  winner: Side | null;
  at: number;
  rewards: (Reward | null)[];
}

/** A round that its player began in a search of their own, before the two searches were merged. */
export interface Carried {
  category: CategoryFace;
  cards: Card[];
  answers: Answer[];
}

export interface Duel {
  /** Unguessable, so it is also the invitation. */
  id: string;
  kind: Kind;
  createdAt: number;
  /** The first player's cups when they began to wait. */
  cups: number;
  seats: [Seat] | [Seat, Seat];
  /** A rematch keeps its second seat for this player. */
  invited: { player: string; name: string } | null;
  /** The category of each round so far. */
  rounds: CategoryFace[];
  /** It becomes round 2, which is the second player's to choose. */
  carried?: Carried;
  turn: Side;
  step: Step;
  /** The last moment of the turn, or of the wait for a second player. */
  endsAt: number;
  ending: Ending | null;
  rematch: string | null;
}

/** A duel with its questions, which are stored apart because a move never changes them. */
export interface Match {
  duel: Duel;
  cards: Card[];
}

export function other(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function sideOf(duel: Duel, player: string): Side | null {
  return SIDES.find((side) => duel.seats[side]?.player === player) ?? null;
}

export function seatAt(duel: Duel, side: Side): Seat {
  return at(duel.seats, side);
}

export function withSeat(duel: Duel, side: Side, change: Partial<Seat>): Duel {
  const seats = duel.seats.map((seat, index) => index === side ? { ...seat, ...change } : seat);
  return { ...duel, seats: seats as Duel["seats"] };
}

export function isWaitingForRival(duel: Duel): boolean {
  return duel.seats.length === 1 && !duel.ending;
}

export function isBot(duel: Duel, side: Side): boolean {
  return duel.kind === "bot" && side === 1;
}

/** The index of the next question of whoever has the turn. */
export function questionIndex(duel: Duel): number {
  return duel.seats[duel.turn]?.answers.length ?? 0;
}

export function roundOf(index: number): number {
  return Math.floor(index / QUESTIONS_PER_ROUND);
}

export function scoreOf(answers: Answer[]): number {
  return answers.filter(({ isRight }) => isRight).length;
}

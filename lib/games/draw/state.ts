import type { GameState } from "@/lib/games/game.ts";
import { isPresent } from "@/lib/games/players.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { at } from "@/lib/platform/list.ts";
import { PHASE_MS } from "./numbers.ts";

export interface Word {
  word: string;
  /** What else people call the same thing. */
  accepted: string[];
  fact: string;
}

export interface DrawDeck {
  lang: Lang;
  /** For each turn, the words to choose from, easiest first. */
  offers: Word[][];
}

export interface DrawSettings {
  /** How many times each player draws. */
  rounds: number;
  seconds: number;
}

export type Verdict = "wrong" | "close" | "right";

export interface Guess {
  /** Its place among the turn's guesses. */
  serial: number;
  player: number;
  text: string;
  verdict: Verdict;
}

export interface Turn {
  /** Counts from 0. It names the turn's offer and its ink. */
  number: number;
  drawer: number;
  /** The word's place in the offer; the easiest, until the drawer chooses. */
  option: number;
  /** The places of the word's letters, in the order in which hints show them. */
  hintOrder: number[];
  hints: number;
  /** By player: points won in this turn. */
  gains: number[];
  /** By player: guesses made in this turn. */
  tries: number[];
  /** The latest few. */
  guesses: Guess[];
}

export interface Drawing {
  turn: number;
  player: number;
  word: string;
}

export const AWARDS = ["best", "worst"] as const;
export type Award = typeof AWARDS[number];
/** The turns whose drawings a player voted for. */
export type Ballot = Partial<Record<Award, number>>;

export type Phase = keyof typeof PHASE_MS | "draw" | "finished";

export interface DrawState extends GameState<DrawDeck> {
  phase: Phase;
  settings: DrawSettings;
  endsAt: number | null;
  /** By player: their device has shown that it can take part, which one with script off cannot. */
  ready: boolean[];
  /** Who is still to draw, in order. */
  queue: number[];
  /** By player. It grows as late arrivals are given their turn. */
  scores: number[];
  turn: Turn | null;
  drawings: Drawing[];
  ballots: Ballot[];
}

export function limitMs({ phase, settings }: DrawState): number | undefined {
  if (phase === "finished") return undefined;
  return phase === "draw" ? settings.seconds * SECOND : PHASE_MS[phase];
}

export function enter(state: DrawState, phase: Phase, now: number): DrawState {
  const length = limitMs({ ...state, phase });
  return { ...state, phase, endsAt: length === undefined ? null : now + length };
}

export function offerOf({ deck }: DrawState, turn: Turn): Word[] {
  return at(deck.offers, turn.number);
}

export function wordOf(state: DrawState, turn: Turn): Word {
  return at(offerOf(state, turn), turn.option);
}

/** Whether a player is a person who is here and able to play, and so worth waiting for. */
export function isActive({ players, ready }: DrawState, player: number): boolean {
  return isPresent(players[player]) && ready[player] === true;
}

export function activePlayers(state: DrawState): number[] {
  return [...state.players.keys()].filter((player) => isActive(state, player));
}

export function hasSolved(turn: Turn, player: number): boolean {
  return player !== turn.drawer && (turn.gains[player] ?? 0) > 0;
}

export function withPoints(scores: number[], player: number, points: number): number[] {
  return scores.with(player, at(scores, player) + points);
}

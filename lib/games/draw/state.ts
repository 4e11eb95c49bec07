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

/** One line of a sketch: an SVG path on a sheet of 80 by 60. */
export interface Stroke {
  /** A CSS colour. */
  color: string;
  path: string;
}

export interface Sketch extends Word {
  strokes: Stroke[];
}

export interface DrawDeck {
  lang: Lang;
  /** For each turn, the words to choose from, easiest first. */
  offers: Word[][];
  /** What bots draw for one person playing alone. */
  sketches?: Sketch[];
  /** The turns that ended with nothing on the sheet. Ink is kept apart, so the dealer notes them. */
  blanks?: number[];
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
  /** Shown to nobody but whoever typed it. */
  isRude?: true;
}

export interface Turn {
  /** Counts from 0. It names the turn's offer and its ink. */
  number: number;
  drawer: number;
  /** The word's place in the offer; the easiest, until the drawer chooses. */
  option: number;
  /** In a bot's turn: which of the deck's sketches it draws. */
  sketch?: number;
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

export function sketchOf({ deck }: DrawState, { sketch }: Turn): Sketch | undefined {
  return sketch === undefined ? undefined : deck.sketches?.[sketch];
}

export function wordOf(state: DrawState, turn: Turn): Word {
  return sketchOf(state, turn) ?? at(offerOf(state, turn), turn.option);
}

/** Whether a player is a person who is here and able to play, and so worth waiting for. */
export function isActive({ players, ready }: DrawState, player: number): boolean {
  return isPresent(players[player]) && ready[player] === true;
}

export function canDraw(state: DrawState, player: number): boolean {
  const { bot, gone } = state.players[player] ?? {};
  return bot ? !gone : isActive(state, player);
}

/** Whether a drawer has only bots to draw for, and so need not wait for the clock. */
export function drawsForBots({ players }: DrawState, { drawer }: Turn): boolean {
  return players.every(({ bot, gone }, player) => player === drawer || bot || gone);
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

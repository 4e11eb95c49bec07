import type { GameState } from "@/lib/games/game.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import { PHASE_MS } from "./numbers.ts";

export interface Fact {
  /** The name under which players' histories remember it. */
  fact: string;
  text: string;
  answer: string;
  /** Other ways to say the answer. */
  accepted: string[];
  decoys: string[];
}

export interface BluffDeck {
  lang: Lang;
  /** One for each round. */
  cards: Fact[];
}

export interface Option {
  /** As it was written. */
  text: string;
  isTruth: boolean;
  /** Empty for the truth and for a decoy. */
  authors: number[];
}

export interface BluffState extends GameState<BluffDeck> {
  phase: keyof typeof PHASE_MS | "finished";
  /** From 1. */
  round: number;
  endsAt: number | null;
  /** By player, as `picks` and `scores` are. A late arrival may have no entry. */
  lies: (string | null)[];
  options: Option[];
  picks: (number | null)[];
  /** How many of the believed lies the reveal has left behind. */
  exposed: number;
  scores: number[];
}

export function factOf({ deck, round }: BluffState): Fact {
  return at(deck.cards, round - 1);
}

export function hasActed({ phase, lies, picks }: BluffState, player: number): boolean {
  return ((phase === "write" ? lies : picks)[player] ?? null) !== null;
}

export function enter(state: BluffState, phase: keyof typeof PHASE_MS, now: number): BluffState {
  return { ...state, phase, endsAt: now + PHASE_MS[phase] };
}

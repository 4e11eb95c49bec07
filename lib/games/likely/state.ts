import type { GameState } from "@/lib/games/game.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { PHASE_MS } from "./numbers.ts";

export interface Question {
  /** The name under which players' histories remember it. */
  fact: string;
  text: string;
  /** What the most voted is called. */
  title: string;
}

export interface LikelyDeck {
  lang: Lang;
  /** One for each round. */
  cards: Question[];
}

export interface LikelyState extends GameState<LikelyDeck> {
  phase: keyof typeof PHASE_MS | "finished";
  /** From 1. */
  round: number;
  endsAt: number | null;
  /** Whom each player voted for. A late arrival may have no entry, here or in `scores`. */
  votes: (number | null)[];
  /** Who took the title, for each round that has been counted. */
  holders: number[][];
  scores: number[];
}

export function hasVoted({ votes }: LikelyState, player: number): boolean {
  return (votes[player] ?? null) !== null;
}

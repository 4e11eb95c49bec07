import { z } from "zod";
import type { GameState, Needs, Player } from "@/lib/games/game.ts";
import { isOver, NEW_TURN, type Step, type Turn } from "@/lib/games/steps/step.ts";

export const LENGTHS = [5, 8, 12] as const;
export const SEATS = { min: 2, max: 16 };
/** The same for every age, however long the answer took. */
export const POINTS = 100;

export const settingsSchema = z.object({ rounds: z.literal(LENGTHS).default(8) });

const round = z.int().min(0);

export const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("studied"), round }),
  z.object({ type: z.literal("answer"), round, option: z.int().min(0) }),
  /** The host stops waiting for answers. */
  z.object({ type: z.literal("close"), round }),
  z.object({ type: z.literal("next"), round }),
]);

export type ContestSettings = z.infer<typeof settingsSchema>;
export type ContestAction = z.infer<typeof actionSchema>;

/** A step for each round, by `handOf`. Players with the same needs share a hand. */
export type Hands = Record<string, Step[]>;

export interface ContestState extends GameState<Hands> {
  phase: "question" | "reveal" | "finished";
  /** From 0. */
  round: number;
  rounds: number;
  turns: Turn[];
  /** They move only at a reveal. */
  scores: number[];
}

export function handOf({ audience, lang, approvedOnly }: Needs): string {
  return [audience, lang, approvedOnly].join(" ");
}

/** `undefined` for someone whose hand was not dealt, having come in at that very moment. */
export function stepFor({ deck, players, round }: ContestState, player: number): Step | undefined {
  const needs = players[player]?.needs;
  return needs && deck[handOf(needs)]?.[round];
}

export function turnOf({ turns }: ContestState, player: number): Turn {
  return turns[player] ?? NEW_TURN;
}

/** The youngest try until they find it, as they do in their own world. */
export function mayRetry(player: Player | undefined): boolean {
  return player?.needs?.audience === "babys";
}

export function hasAnswered(state: ContestState, player: number): boolean {
  const step = stepFor(state, player);
  return !step || isOver(step, turnOf(state, player), mayRetry(state.players[player]));
}

import type { CategoryFace } from "@/lib/bank/category.ts";
import type { Prompt } from "@/lib/bank/prompt.ts";
import type { GameState } from "@/lib/games/game.ts";
import { at } from "@/lib/platform/list.ts";
import type { Countdown } from "./countdown.ts";
import type { Help, HelpCounts, Surprise } from "./numbers.ts";
import type { BoardSettings } from "./settings.ts";

export interface Card {
  value: number;
  prompt: Prompt;
  surprise?: Surprise;
}

export interface BoardDeck {
  teamNames: string[];
  columns: CategoryFace[];
  /** Column by column. */
  cards: Card[];
  /** The wheel's questions, and the categories outside the round that they come from. */
  extras: Card[];
  outside: CategoryFace[];
  /** The helps that each team starts with. */
  stock: HelpCounts;
}

export interface Team {
  score: number;
  helps: HelpCounts;
  /** Turns still to miss. */
  frozen: number;
  /** Wheel marks already paid. */
  marks: number;
  canDouble: boolean;
}

export interface Outcome {
  /** Whose turn it was. */
  owner: number;
  winner: number | null;
  points: number;
}

/** For the two answers: which wrong option stands beside the answer, and whether it comes first. */
export interface Decoy {
  index: number;
  first: boolean;
}

export interface OpenQuestion {
  /** Counts the questions opened. An undo never gives a number out again. */
  serial: number;
  source: "card" | "wheel" | "tiebreak";
  /** Into `cards`, or into `extras`. */
  index: number;
  /** What a right answer is worth before any surprise. */
  value: number;
  /** `null` in a tie-break, where all answer together. */
  answering: number | null;
  /** The teams that may score. */
  contenders: number[];
  /** Those that have had it. */
  asked: number[];
  doubledBy: number | null;
  /** `null` with no timer. */
  clock: Countdown | null;
  /** A call or a search, with the question's own clock held meanwhile. */
  aside: { help: Help; held: Countdown | null } | null;
  decoy: Decoy | null;
  peeked: boolean;
  /** Lets the actor of a charade see what to act. */
  actorPass: string | null;
}

export interface Wheel {
  /** The one that has reached a mark or, in a tie-break, the leaders. */
  teams: number[];
  tiebreak: boolean;
  /** `null` until it is spun. */
  multiplier: number | null;
}

/** All that undo restores. */
export interface Position {
  phase: "board" | "question" | "reveal" | "wheel" | "finished";
  teams: Team[];
  turn: number;
  /** By card; `null` until it is played. */
  outcomes: (Outcome | null)[];
  /** The team in turn has played its ×2 on the card it is about to open. */
  doubling: boolean;
  open: OpenQuestion | null;
  wheel: Wheel | null;
  /** The host has called the end, so only a tie-break can still be played. */
  endingEarly: boolean;
  tiebreakUsed: boolean;
}

export type NewsKind = "right" | "nobody" | "bonus" | "penalty" | "undo" | Help;

/** The last thing that happened, for screens to show and sound. */
export interface News {
  step: number;
  kind: NewsKind;
  team: number | null;
  /** By team: how its score changed. */
  deltas: number[];
}

export interface BoardState extends GameState<BoardDeck>, Position {
  phase: Position["phase"];
  rules: Pick<BoardSettings, "preset" | "mode" | "seconds" | "passSeconds" | "doubling">;
  /** By player: their team. */
  members: (number | null)[];
  questionsOpened: number;
  extrasUsed: number;
  news: News | null;
  /** What undo goes back through, oldest first. */
  past: Position[];
}

export function cardOf({ deck }: BoardState, open: OpenQuestion): Card {
  return at(open.source === "card" ? deck.cards : deck.extras, open.index);
}

/** The cards that nobody has seen yet. */
export function unopenedCards({ deck, outcomes, open }: BoardState): Card[] {
  const showing = open?.source === "card" ? open.index : null;
  return deck.cards.filter((_, card) => !outcomes[card] && card !== showing);
}

export function categoryOf({ deck }: BoardState, card: Card): CategoryFace {
  const faces = [...deck.columns, ...deck.outside];
  return at(faces, faces.findIndex(({ id }) => id === card.prompt.category));
}

export function teamOf(state: BoardState, player: number | null): number | null {
  return player === null ? null : state.members[player] ?? null;
}

/** Records what happened between two states. */
export function withNews(
  before: BoardState,
  after: BoardState,
  kind: NewsKind,
  team: number | null,
): BoardState {
  const deltas = after.teams.map(({ score }, index) => score - at(before.teams, index).score);
  return { ...after, news: { step: (before.news?.step ?? 0) + 1, kind, team, deltas } };
}

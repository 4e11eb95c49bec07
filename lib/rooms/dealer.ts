import type { Prompt } from "@/lib/bank/prompt.ts";
import type { AnyGame, GameState } from "@/lib/games/game.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import type { OutsideServices } from "@/lib/outside/outside.ts";
import type { Seat } from "./room.ts";

export interface Company {
  /** The room's language. */
  lang: Lang;
  hostId: string;
  /** Everyone in the room, the host first. */
  playerIds(): string[];
  /** For a circle's room. */
  circle?: { id: string; seats: readonly Seat[] };
}

export interface Order<Settings> extends Company {
  settings: Settings;
  playerCount: number;
}

export interface Progress<State extends GameState> extends Company {
  code: string;
  playId: string;
  state: State;
  /** The state last seen by this process: `null` at the start, and again after a restart. */
  before: State | null;
  /** Changes the deck in a later commit, if this game is still on the table. */
  changeDeck(change: (deck: State["deck"], state: State) => State["deck"]): void;
}

/** All of a game's I/O, kept apart from its pure rules. */
export interface Dealer<State extends GameState, Settings> {
  deal(services: OutsideServices, order: Order<Settings>): Promise<State["deck"] | Refusal>;
  /**
   * Stores what follows from a committed state, such as points earned. Commands are answered after
   * it. It runs again after a restart, and in every process, so it must be safe to repeat.
   */
  follow?(services: OutsideServices, progress: Progress<State>): Promise<void> | void;
  /** The bank questions whose answers the room has seen, newest first. Players may report them. */
  revealed?(state: State): Prompt[];
}

export interface Playable {
  rules: AnyGame;
  dealer: Dealer<GameState, unknown>;
}

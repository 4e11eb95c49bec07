import type { ZodType } from "zod";
import type { Audience } from "@/lib/bank/taxonomy.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import type { Random } from "@/lib/platform/random.ts";

/** Which questions someone in a family's room may be dealt. */
export interface Needs {
  audience: Audience;
  lang: Lang;
  approvedOnly: boolean;
}

/** A game knows a player by their index in `players`. The room keeps these fields true. */
export interface Player {
  name: string;
  bot?: boolean;
  /** Not heard from for a while. They may come back. */
  away?: boolean;
  /** Left or was removed. */
  gone?: boolean;
  /** The name of their picture. */
  art?: string;
  needs?: Needs;
}

export interface Actor {
  /** `null` for a watcher, the TV, or a host who does not play. */
  player: number | null;
  isHost: boolean;
}

export interface Viewer extends Actor {
  lang: Lang;
  /** A secret that the viewer scanned, which opens a private part of the view. */
  pass?: string;
}

export type GameEvent<Action> =
  | { kind: "action"; by: Actor; action: Action }
  /** The deadline came, or the host skipped the phase. */
  | { kind: "timeout" }
  /** `players` changed: someone came, went, dropped or returned. */
  | { kind: "roster" }
  | { kind: "host_away" };

export interface Env {
  now: number;
  random: Random;
}

export interface Table<Settings, Deck> {
  players: Player[];
  settings: Settings;
  deck: Deck;
}

/** Plain JSON. `players` and `deck` are stored apart, and written only when they change. */
export interface GameState<Deck = unknown> {
  /** `"finished"` at the end. */
  phase: string;
  players: Player[];
  deck: Deck;
}

export interface GameView {
  /** The viewer's own part; `null` unless they play. */
  me: { score: number } | null;
  /** The full length of the running phase, for drawing its timer. */
  limitMs?: number;
  /** The viewer has a text box, so a page with script off must not refresh itself. */
  typing?: boolean;
}

export interface Standing {
  player: number;
  score: number;
  /** Ties share: 1, 1, 3. */
  rank: number;
}

/** A game's rules. Pure: no I/O, no clock and no randomness but what `Env` brings. */
export interface Game<State extends GameState, Action, View extends GameView, Settings> {
  /** Gives the defaults for `{}`. */
  settings: ZodType<Settings>;
  action: ZodType<Action>;
  /** What the lobby lets the host choose between, for each setting. */
  choices?: { [Name in keyof Settings]?: readonly (string | number | boolean)[] };
  /** Late arrivals are added to `players` at once, while there is a place. */
  takesLateArrivals?: boolean;
  /** The host judges, so the controls never pass to a player by themselves. */
  needsItsHost?: boolean;
  /** Its players are names that somebody typed, so no seat's tag may be shown beside them. */
  hasTypedNames?(state: State): boolean;
  /** Played in a circle's room alone, and such a room plays nothing else. */
  isForCircles?: boolean;
  /** Settings that hold for one game, and are dropped before the next. */
  singleUse?: readonly string[];
  seats(settings: Settings): { min: number; max: number };
  setup(table: Table<Settings, State["deck"]>, env: Env): State;
  /** Returns the same object when nothing changes. */
  reduce(state: State, event: GameEvent<Action>, env: Env): State | Refusal;
  /** The only way out of the state. Work that all viewers share is done before the inner call. */
  views(state: State): (viewer: Viewer) => View;
  deadline(state: State): number | null;
  /** When the timer on screen runs out, for a game with deadlines in the middle of a phase. */
  phaseEnd?(state: State): number | null;
  /** `null` until it has really finished. */
  standings(state: State): Standing[] | null;
  /** A legal move for a bot, or `null` if it has none. A game without this has no bots. */
  botMove?(state: State, player: number, random: Random): Action | null;
}

export type AnyGame = Game<GameState, unknown, GameView, unknown>;

import type { Actor, AnyGame, Env, GameState, Needs } from "@/lib/games/game.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import { memoByObject } from "@/lib/platform/memo.ts";

/** Golds, silvers and bronzes. */
export type Medals = [gold: number, silver: number, bronze: number];

export interface Seat {
  name: string;
  /** Who holds it: the fingerprint of a cookie or a token. Empty for a bot or a deleted player. */
  playerId: string;
  /** Its index among the running game's players. */
  player?: number;
  /** Won in the night's earlier games. */
  medals?: Medals;
  bot?: boolean;
  /** Chose not to play. */
  watching?: boolean;
  away?: boolean;
  gone?: boolean;
  /** Removed by the host. Its holder is kept out until the host lets the removed back in. */
  removed?: boolean;
  /** In a circle's room: the name of their picture, and what they may be dealt. */
  art?: string;
  needs?: Needs;
}

/** A member of a circle, as its room knows them. */
export type Guest = Required<Pick<Seat, "playerId" | "name" | "art" | "needs">>;

/** Closes a room to all but one group, such as a family. */
export interface Circle {
  id: string;
  /** Opens the view for a TV. */
  screenKey: string;
  /** Those waiting for the host to seat them. */
  knocks: Guest[];
}

/** A new device asking the host for a seat that an old one holds. */
export interface Claim {
  seat: number;
  playerId: string;
}

/** One game, from its start until the host moves on. */
export interface Play {
  id: string;
  state: GameState;
  /** When the next bot moves. */
  botAt: number | null;
}

export interface Room {
  code: string;
  /** Rises with every commit. */
  version: number;
  /** The language of its decks. */
  lang: Lang;
  /** When a person last acted. */
  activeAt: number;
  expiresAt: number;
  seats: Seat[];
  claims: Claim[];
  circle?: Circle;
  host: number;
  /** Holds the controls while the host is away. */
  standIn: number | null;
  locked: boolean;
  filtersNames: boolean;
  game: string;
  /** What the host has chosen so far; the game's schema fills in the rest. */
  settings: Record<string, unknown>;
  play: Play | null;
  /** How many finished games the seats' medals cover. */
  gamesPlayed: number;
  nightEnded: boolean;
  /** Hashes of the latest commands, so that a repeat counts once. */
  done: number[];
  /** Those before `done`, stored apart from it. */
  doneEarlier?: number[];
}

export interface RoomEnv extends Env {
  /** The rules of a game, or `undefined` if there is no such game. */
  rulesOf(game: string): AnyGame | undefined;
}

/** A step from one room to the next. It returns the same object when it changes nothing. */
export type Change = (room: Room, env: RoomEnv) => Room | Refusal;

export function rulesIn(room: Room, env: Pick<RoomEnv, "rulesOf">): AnyGame {
  const rules = env.rulesOf(room.game);
  if (!rules) throw new Error(`room ${room.code} plays an unknown game: ${room.game}`);
  return rules;
}

const seatIndex = memoByObject((seats: Seat[]) =>
  new Map(seats.flatMap((seat, index) => seat.gone || seat.bot ? [] : [[seat.playerId, index]]))
);

export function seatOf(room: Room, playerId: string | null): number | null {
  return playerId === null ? null : seatIndex(room.seats).get(playerId) ?? null;
}

/** The seat that has the host's controls now. */
export function controller(room: Room): number {
  return room.standIn ?? room.host;
}

export function actorAt(room: Room, seat: number | null): Actor {
  if (seat === null) return { player: null, isHost: false };
  return { player: room.seats[seat]?.player ?? null, isHost: seat === controller(room) };
}

export function phaseOf(room: Room): string {
  return room.nightEnded ? "champion" : room.play?.state.phase ?? "lobby";
}

export function isRunning(room: Room): boolean {
  return room.play !== null && room.play.state.phase !== "finished";
}

/** The people in the room, the host first. */
export function playerIdsIn(room: Room): string[] {
  const people = room.seats.filter((seat) => !seat.gone && !seat.bot);
  const ids = [room.seats[room.host], ...people].flatMap((seat) => seat?.playerId || []);
  return [...new Set(ids)];
}

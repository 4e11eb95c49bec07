import type { AnyGame, GameView } from "@/lib/games/game.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { type NightRow, nightTable, tally } from "./night.ts";
import type { NamedFlair } from "./overseer.ts";
import {
  actorAt,
  controller,
  type Guest,
  isRunning,
  phaseOf,
  type Room,
  type Seat,
  seatOf,
} from "./room.ts";
import { barredFrom } from "./seats.ts";

/** A view lists this many at most, so that its size does not grow with the room. */
const ROSTER_SHOWN = 30;
const NIGHT_ROWS_SHOWN = 8;

export interface RosterSeat extends Pick<Seat, "name" | "bot" | "away" | "watching" | "art"> {
  seat: number;
  isHost: boolean;
}

export interface Lobby {
  settings: Record<string, unknown>;
  choices: Record<string, readonly (string | number | boolean)[] | undefined>;
  min: number;
  max: number;
  hasBots: boolean;
}

export interface HostDesk {
  claims: { seat: number; name: string }[];
  knocks?: Omit<Guest, "needs">[];
  absent: number;
  /** How many removed players are kept out. */
  barred: number;
  /** Some seats are not in the roster. */
  hasUnlisted: boolean;
  locked: boolean;
  filtersNames: boolean;
  canSkip: boolean;
  canRename: boolean;
}

/** What the room adds to a game's view. */
export interface RoomFields {
  version: number;
  code: string;
  game: string;
  /** `lobby`, one of the game's phases, or `champion`. */
  phase: string;
  remainingMs: number | null;
  playerCount: number;
  you?: { name: string; score: number; seat: number; isHost: boolean; watching?: boolean };
  /** The viewer has asked the host for a seat. */
  claiming?: boolean;
  lobby?: Lobby;
  /** The latest arrivals: in the lobby for all, and for the host at any time. */
  roster?: RosterSeat[];
  desk?: HostDesk;
  /** The seats that have a tag or a picture. */
  flairs?: NamedFlair[];
  /** Between games. */
  night?: { gamesPlayed: number; top: NightRow[]; yours?: NightRow };
}

export type RoomView<View = Partial<GameView>> = RoomFields & View;

export interface Onlooker {
  /** `null` asks for the public view. */
  playerId: string | null;
  lang: Lang;
  pass?: string;
}

function lobbyOf(room: Room, rules: AnyGame): Lobby {
  const settings = rules.settings.parse(room.settings) as Lobby["settings"];
  return {
    settings,
    choices: rules.choices ?? {},
    ...rules.seats(settings),
    hasBots: !!rules.botMove,
  };
}

function rosterOf(room: Room): RosterSeat[] {
  return room.seats
    .flatMap(({ name, bot, away, watching, gone, art }, seat) =>
      gone ? [] : [{ seat, name, bot, away, watching, art, isHost: seat === controller(room) }]
    )
    .slice(-ROSTER_SHOWN);
}

function deskOf(room: Room, rules: AnyGame): HostDesk {
  return {
    claims: room.claims.map(({ seat }) => ({ seat, name: room.seats[seat]?.name ?? "" })),
    knocks: room.circle?.knocks.map(({ playerId, name, art }) => ({ playerId, name, art })),
    absent: room.seats.filter((seat) => seat.away && !seat.gone).length,
    // In a circle the host answers every knock anyway.
    barred: room.circle ? 0 : barredFrom(room.seats).size,
    hasUnlisted: room.seats.filter((seat) => !seat.gone).length > ROSTER_SHOWN,
    locked: room.locked,
    filtersNames: room.filtersNames,
    canRename: !room.circle && !isRunning(room),
    canSkip: isRunning(room) && !rules.needsItsHost,
  };
}

function nightViews(room: Room, rules: AnyGame): (seat: number | null) => RoomFields["night"] {
  if (isRunning(room)) return () => undefined;
  const { seats, gamesPlayed } = tally(room, { rulesOf: () => rules });
  const rows = nightTable(seats);
  const bySeat = new Map<number | null, NightRow>(rows.map((row) => [row.seat, row]));
  const top = rows.slice(0, NIGHT_ROWS_SHOWN);
  return (seat) => ({ gamesPlayed, top, yours: bySeat.get(seat) });
}

/** The only way out of a room. Work that all viewers share is done once. */
export function roomViews(
  room: Room,
  rules: AnyGame,
): (who: Onlooker, now: number, flairs?: NamedFlair[]) => RoomView {
  const { version, code, game, play } = room;
  const phase = phaseOf(room);
  const gameView = play && rules.views(play.state);
  const deadline = play && (rules.phaseEnd ?? rules.deadline)(play.state);
  const playerCount = room.seats.filter((seat) => !seat.gone && !seat.watching).length;
  const lobby = phase === "lobby" ? lobbyOf(room, rules) : undefined;
  const roster = lobby && rosterOf(room);
  const nightView = nightViews(room, rules);
  const hasTypedNames = play && rules.hasTypedNames?.(play.state);

  return ({ playerId, lang, pass }, now, flairs) => {
    const index = seatOf(room, playerId);
    const { player, isHost } = actorAt(room, index);
    const view = gameView?.({ player, isHost, lang, pass });
    const seat = index === null ? undefined : room.seats[index];
    return {
      version,
      code,
      game,
      phase,
      remainingMs: deadline === null ? null : Math.max(0, deadline - now),
      playerCount,
      you: seat && index !== null
        ? {
          name: seat.name,
          score: view?.me?.score ?? 0,
          seat: index,
          isHost,
          watching: seat.watching,
        }
        : undefined,
      claiming: (!seat && room.claims.some((claim) => claim.playerId === playerId)) || undefined,
      lobby,
      roster: isHost ? roster ?? rosterOf(room) : roster,
      desk: isHost ? deskOf(room, rules) : undefined,
      flairs: hasTypedNames ? undefined : flairs,
      night: nightView(index),
      ...view,
    };
  };
}

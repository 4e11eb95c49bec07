import { withRanks } from "@/lib/games/ranking.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { NIGHT_IDLE_MS } from "./limits.ts";
import { isRunning, type Medals, type Room, type RoomEnv, rulesIn, type Seat } from "./room.ts";
import { vacate, withSeats } from "./seats.ts";

export interface NightRow {
  seat: number;
  name: string;
  medals: Medals;
  rank: number;
}

type Rules = Pick<RoomEnv, "rulesOf">;

const NO_MEDALS: Medals = [0, 0, 0];

/**
 * The night with the current game counted, if it has finished. Its medals are stored only when
 * the host moves on, so they are given once, and an undone last ruling takes them back.
 */
export function tally(room: Room, env: Rules): Pick<Room, "seats" | "gamesPlayed"> {
  const standings = room.play && rulesIn(room, env).standings(room.play.state);
  if (!standings?.length) return room;
  const rankOf = new Map(standings.map(({ player, rank }) => [player, rank]));
  const decorated = (seat: Seat): Seat => {
    const rank = seat.player === undefined || seat.bot ? undefined : rankOf.get(seat.player);
    if (rank === undefined || rank > NO_MEDALS.length) return seat;
    const medals = (seat.medals ?? NO_MEDALS).map((count, place) => count + +(place === rank - 1));
    return { ...seat, medals: medals as Medals };
  };
  return { seats: room.seats.map(decorated), gamesPlayed: room.gamesPlayed + 1 };
}

/** People sorted by golds, then silvers, then bronzes. */
export function nightTable(seats: Seat[]): NightRow[] {
  const rows = seats.flatMap(({ name, medals, bot, gone, watching }, seat) =>
    bot || gone || (watching && !medals) ? [] : [{ seat, name, medals: medals ?? NO_MEDALS }]
  );
  return withRanks(
    rows,
    ({ medals: a }, { medals: b }) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2],
  );
}

function closeGame(room: Room, abandon: boolean, env: RoomEnv): Room | null {
  if (isRunning(room) && !abandon) return null;
  const { seats, gamesPlayed } = tally(room, env);
  const unseated = seats.map((seat) => ({ ...seat, player: undefined }));
  return withSeats({ ...room, gamesPlayed, play: null }, unseated, env);
}

function newNight(room: Room): Room {
  const seats = room.seats.map((seat) => ({ ...seat, medals: undefined }));
  return { ...room, seats, gamesPlayed: 0, nightEnded: false };
}

function lastingSettings(room: Room, env: Rules): Room["settings"] {
  const { singleUse = [] } = rulesIn(room, env);
  return Object.fromEntries(
    Object.entries(room.settings).filter(([name]) => !singleUse.includes(name)),
  );
}

/** Moves everyone to the lobby of a game. A running one is left only when `abandon` says so. */
export function switchGame(
  room: Room,
  game: string,
  abandon: boolean,
  env: RoomEnv,
): Room | Refusal {
  const rules = env.rulesOf(game);
  if (!rules || !!rules.isForCircles !== !!room.circle) return refuse("no_game");
  let next = closeGame(room, abandon, env);
  if (!next) return refuse("game_running");
  if (env.now - room.activeAt > NIGHT_IDLE_MS) {
    next = newNight(vacate(next, (_, seat) => seat !== room.standIn, env));
  } else if (room.nightEnded) next = newNight(next);
  return { ...next, game, settings: game === room.game ? lastingSettings(room, env) : {} };
}

export function endNight(room: Room, abandon: boolean, env: RoomEnv): Room | Refusal {
  const next = closeGame(room, abandon, env);
  return next ? { ...next, nightEnded: true } : refuse("game_running");
}

import type { GameEvent, Player } from "@/lib/games/game.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { type Play, type Room, type RoomEnv, rulesIn, type Seat } from "./room.ts";

/** A bot pauses like a person, so that a table of bots does not flash past. */
const BOT_PAUSE_MS = { least: 700, spread: 1500 };
/** Far more steps than any game needs to catch up; past it, a game's deadline is stuck. */
const MOST_OVERDUE_STEPS = 50;

function wantsToPlay(seat: Seat): boolean {
  return !seat.gone && !seat.watching;
}

function playerFrom({ name, bot, away, gone, art, needs }: Seat): Player {
  const flags = { ...bot && { bot }, ...away && { away }, ...gone && { gone } };
  return { name, ...flags, ...needs && { art, needs } };
}

/** The chosen settings with the game's defaults, or a refusal if they do not fit. */
export function settingsIn(
  room: Room,
  env: Pick<RoomEnv, "rulesOf">,
): { value: unknown } | Refusal {
  const parsed = rulesIn(room, env).settings.safeParse(room.settings);
  return parsed.success ? { value: parsed.data } : refuse("bad_settings");
}

/** The seats that the next game would take: those present first, and people before bots. */
export function lineUp(room: Room, env: Pick<RoomEnv, "rulesOf">): number[] | Refusal {
  const settings = settingsIn(room, env);
  if (settings instanceof Refusal) return settings;
  const rules = rulesIn(room, env);
  const { min, max } = rules.seats(settings.value);
  const lateness = (seat: Seat): number => seat.away ? 2 : seat.bot ? 1 : 0;
  const chosen = room.seats.map((seat, index) => ({ seat, index }))
    .filter(({ seat }) => wantsToPlay(seat) && (!seat.bot || rules.botMove))
    .sort((a, b) => lateness(a.seat) - lateness(b.seat))
    .slice(0, max)
    .map(({ index }) => index);
  return chosen.length < min ? refuse("too_few_players", { min }) : chosen.sort((a, b) => a - b);
}

/** Starts the room's game with a dealt deck. */
export function startPlay(room: Room, id: string, deck: unknown, env: RoomEnv): Room | Refusal {
  if (room.play || room.nightEnded) return refuse("wrong_phase");
  const [chosen, settings] = [lineUp(room, env), settingsIn(room, env)];
  if (chosen instanceof Refusal) return chosen;
  if (settings instanceof Refusal) return settings;
  const playerAt = new Map(chosen.map((seat, player) => [seat, player]));
  const seats = room.seats.map((seat, index) => ({ ...seat, player: playerAt.get(index) }));
  const players = seats.filter((seat) => seat.player !== undefined).map(playerFrom);
  const state = rulesIn(room, env).setup({ players, settings: settings.value, deck }, env);
  return withPlay({ ...room, seats }, { id, state, botAt: null }, env);
}

const botsAmong = memoByObject((players: Player[]) =>
  players.flatMap((player, index) => player.bot && !player.gone ? [index] : [])
);

function nextBotMove(room: Room, { state }: Play, env: RoomEnv): GameEvent<unknown> | null {
  for (const player of env.random.shuffle(botsAmong(state.players))) {
    const action = rulesIn(room, env).botMove?.(state, player, env.random);
    if (action) return { kind: "action", by: { player, isHost: false }, action };
  }
  return null;
}

function withPlay(room: Room, play: Play, env: RoomEnv): Room {
  const wakesBot = play.botAt === null && nextBotMove(room, play, env) !== null;
  if (!wakesBot) return { ...room, play };
  const botAt = env.now + BOT_PAUSE_MS.least + env.random.int(BOT_PAUSE_MS.spread);
  return { ...room, play: { ...play, botAt } };
}

/** Passes an event to the running game. */
export function playEvent(room: Room, event: GameEvent<unknown>, env: RoomEnv): Room | Refusal {
  if (!room.play) return refuse("wrong_phase");
  const state = rulesIn(room, env).reduce(room.play.state, event, env);
  if (state instanceof Refusal) return state;
  return state === room.play.state ? room : withPlay(room, { ...room.play, state }, env);
}

/** Passes an event that the game is free to ignore. */
export function notify(room: Room, event: GameEvent<unknown>, env: RoomEnv): Room {
  const next = playEvent(room, event, env);
  return next instanceof Refusal ? room : next;
}

/** Brings the running game's players in line with the seats, and lets late arrivals in. */
export function syncPlayers(room: Room, env: RoomEnv): Room {
  const { play } = room;
  const settings = settingsIn(room, env);
  if (!play || play.state.phase === "finished" || settings instanceof Refusal) return room;
  const rules = rulesIn(room, env);
  const players = [...play.state.players];
  let places = rules.takesLateArrivals
    ? rules.seats(settings.value).max - players.filter((player) => !player.gone).length
    : 0;
  const seats = room.seats.map((seat) => {
    const enters = seat.player === undefined && wantsToPlay(seat) && !seat.bot && places-- > 0;
    const player = enters ? players.length : seat.player;
    if (player !== undefined) players[player] = playerFrom(seat);
    return enters ? { ...seat, player } : seat;
  });
  const state = { ...play.state, players };
  return notify({ ...room, seats, play: { ...play, state } }, { kind: "roster" }, env);
}

/** When the room next changes by itself. */
export function dueAt(room: Room, env: Pick<RoomEnv, "rulesOf">): number | null {
  if (!room.play) return null;
  const deadline = rulesIn(room, env).deadline(room.play.state);
  const due = Math.min(deadline ?? Infinity, room.play.botAt ?? Infinity);
  return due === Infinity ? null : due;
}

/** Fires whatever is overdue: a deadline, or a bot's move. */
export function settle(room: Room, env: RoomEnv): Room {
  for (let step = 0; step < MOST_OVERDUE_STEPS; step++) {
    const due = dueAt(room, env);
    if (!room.play || due === null || due > env.now) return room;
    if (due === room.play.botAt) {
      const move = nextBotMove(room, room.play, env);
      room = { ...room, play: { ...room.play, botAt: null } };
      if (move) room = notify(room, move, env);
    } else room = notify(room, { kind: "timeout" }, env);
  }
  throw new Error(`the deadline of ${room.game} does not move on`);
}

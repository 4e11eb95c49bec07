import { BOT_NAMES } from "@/content/i18n/bots.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { patch } from "@/lib/platform/list.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { fold } from "@/lib/text/fold.ts";
import { MAX_NAME_LENGTH, nameFrom } from "@/lib/text/name.ts";
import { isRude } from "@/lib/text/rude.ts";
import { MAX_BOTS, MAX_CLAIMS, MAX_SEATS } from "./limits.ts";
import { notify, syncPlayers } from "./play.ts";
import { isRunning, type Room, type RoomEnv, rulesIn, type Seat, seatOf } from "./room.ts";

const foldedName = memoByObject((seat: Seat) => fold(seat.name));

function isBarred({ removed, playerId }: Seat): boolean {
  return removed === true && playerId !== "";
}

/** The devices that the host has removed and not let back in. */
export const barredFrom = memoByObject((seats: Seat[]) =>
  new Set(seats.filter(isBarred).map(({ playerId }) => playerId))
);

/** The seat of that name, or -1. */
export function seatNamed(room: Room, name: string): number {
  const folded = fold(name);
  return room.seats.findIndex((seat) => !seat.gone && foldedName(seat) === folded);
}

export function acceptName(typed: string, filtered: boolean): string | Refusal {
  const name = nameFrom(typed);
  if (name === null) return refuse("bad_name", { max: MAX_NAME_LENGTH });
  return filtered && isRude(name) ? refuse("name_rude") : name;
}

/** Hands the controls to someone present while the host is away, and back on their return. */
function mindControls(room: Room, env: RoomEnv): Room {
  const canControl = (seat?: Seat): boolean => !!seat && !seat.away && !seat.gone && !seat.bot;
  if (room.circle || canControl(room.seats[room.host])) return { ...room, standIn: null };
  if (isRunning(room) && rulesIn(room, env).needsItsHost) {
    return notify({ ...room, standIn: null }, { kind: "host_away" }, env);
  }
  if (room.standIn !== null && canControl(room.seats[room.standIn])) return room;
  const standIn = room.seats.findIndex(canControl);
  return { ...room, standIn: standIn < 0 ? null : standIn };
}

/** Every change of seats goes through here, so the game and the controls follow it. */
export function withSeats(room: Room, seats: Seat[], env: RoomEnv): Room {
  const claims = room.claims.filter(({ seat }) => !seats[seat]?.gone);
  return syncPlayers(mindControls({ ...room, seats, claims }, env), env);
}

export function addSeat(room: Room, seat: Seat, env: RoomEnv): Room | Refusal {
  // A left seat is used again once no game or medal refers to it, so coming and going fills nothing.
  const vacant = room.seats.findIndex((seat) =>
    seat.gone && seat.player === undefined && (seat.removed ? !isBarred(seat) : !seat.medals)
  );
  if (vacant < 0 && room.seats.length >= MAX_SEATS) return refuse("room_full");
  const seats = vacant < 0 ? [...room.seats, seat] : room.seats.with(vacant, seat);
  return withSeats({ ...room, activeAt: env.now }, seats, env);
}

/** Seats a device. One that already has a seat keeps it, whatever name it gives. */
export function join(
  room: Room,
  playerId: string,
  typedName: string,
  env: RoomEnv,
): Room | Refusal {
  if (seatOf(room, playerId) !== null) return room;
  if (room.nightEnded) return refuse("room_ended");
  if (barredFrom(room.seats).has(playerId)) return refuse("removed_by_host");
  if (room.locked) return refuse("room_locked");
  const name = acceptName(typedName, room.filtersNames);
  if (name instanceof Refusal) return name;
  if (seatNamed(room, name) >= 0) return refuse("name_taken");
  const former = room.seats.findIndex((seat) => seat.playerId === playerId);
  if (former < 0) return addSeat(room, { name, playerId }, env);
  return withSeats(room, patch(room.seats, former, { name, gone: false, away: false }), env);
}

/** Between games, so that a host who began as "Guest" can be crowned under their own name. */
export function takeName(room: Room, seat: number, typed: string): Room | Refusal {
  if (isRunning(room)) return refuse("wrong_phase");
  const name = acceptName(typed, room.filtersNames);
  if (name instanceof Refusal) return name;
  if (![-1, seat].includes(seatNamed(room, name))) return refuse("name_taken");
  return { ...room, seats: patch(room.seats, seat, { name }) };
}

/** Asks the host for the seat of that name. A name alone never takes it. */
export function claimSeat(room: Room, playerId: string, name: string): Room | Refusal {
  if (seatOf(room, playerId) !== null) return room;
  if (barredFrom(room.seats).has(playerId)) return refuse("removed_by_host");
  const seat = seatNamed(room, name);
  if (seat < 0 || room.seats[seat]?.bot) return refuse("no_such_player");
  const others = room.claims.filter((claim) => claim.playerId !== playerId);
  // Two claims on one seat could not be told apart, so the first stands until it is answered.
  if (others.some((claim) => claim.seat === seat)) return refuse("name_taken");
  return { ...room, claims: [...others, { seat, playerId }].slice(-MAX_CLAIMS) };
}

export function withdrawClaim(room: Room, playerId: string): Room {
  const claims = room.claims.filter((claim) => claim.playerId !== playerId);
  return claims.length === room.claims.length ? room : { ...room, claims };
}

export function answerClaim(
  room: Room,
  seat: number,
  approve: boolean,
  env: RoomEnv,
): Room | Refusal {
  const claim = room.claims.find((claim) => claim.seat === seat);
  if (!claim) return refuse("no_such_player");
  const answered = { ...room, claims: room.claims.filter((other) => other !== claim) };
  if (!approve || seatOf(room, claim.playerId) !== null) return answered;
  return withSeats(
    answered,
    patch(room.seats, seat, { playerId: claim.playerId, away: false }),
    env,
  );
}

export function addBot(room: Room, env: RoomEnv): Room | Refusal {
  const name = BOT_NAMES.slice(0, MAX_BOTS)
    .map((names) => inLang(names, room.lang))
    .find((name) => seatNamed(room, name) < 0);
  return name ? addSeat(room, { name, playerId: "", bot: true }, env) : refuse("too_many_bots");
}

/** Empties every seat that `leaves` picks, but never the host's. */
export function vacate(
  room: Room,
  leaves: (seat: Seat, index: number) => boolean,
  env: RoomEnv,
): Room {
  const seats = room.seats.map((seat, index) =>
    !seat.gone && index !== room.host && leaves(seat, index) ? { ...seat, gone: true } : seat
  );
  return withSeats(room, seats, env);
}

export function removeSeat(room: Room, seat: number, env: RoomEnv): Room | Refusal {
  if (!room.seats[seat] || room.seats[seat].gone) return refuse("no_such_player");
  if (seat === room.host) return refuse("bad_choice");
  return withSeats(room, patch(room.seats, seat, { gone: true, removed: true }), env);
}

/** Those who were removed may join again, as newcomers. */
export function readmit(room: Room): Room {
  const seats = room.seats.map((seat) => seat.removed ? { ...seat, playerId: "" } : seat);
  return { ...room, seats };
}

/** A stand-in passes on only the controls, so that the host still gets them back. */
export function handOver(room: Room, seat: number, env: RoomEnv): Room | Refusal {
  const heir = room.seats[seat];
  if (!heir || heir.gone || heir.away || heir.bot) return refuse("no_such_player");
  const handed = room.standIn === null ? { ...room, host: seat } : { ...room, standIn: seat };
  return withSeats(handed, room.seats, env);
}

/** A host who leaves passes the room on. If nobody can take it, the seat waits for them. */
export function leave(room: Room, seat: number, env: RoomEnv): Room {
  if (seat === room.host) {
    room = setAway(room, [seat], true, env);
    if (room.standIn === null) return room;
    room = { ...room, host: room.standIn };
  }
  return vacate(room, (_, index) => index === seat, env);
}

export function setAway(room: Room, which: number[], away: boolean, env: RoomEnv): Room {
  const changing = new Set(which.filter((seat) => Boolean(room.seats[seat]?.away) !== away));
  if (changing.size === 0) return room;
  const seats = room.seats.map((seat, index) => changing.has(index) ? { ...seat, away } : seat);
  return withSeats(room, seats, env);
}

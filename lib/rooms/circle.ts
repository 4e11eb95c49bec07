// A circle's room is closed to the world: its code opens nothing, and the host seats everyone.
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { patch } from "@/lib/platform/list.ts";
import { isSameSecret } from "@/lib/platform/secret.ts";
import { type Guest, type Room, type RoomEnv, seatOf } from "./room.ts";
import { addSeat } from "./seats.ts";

const MOST_KNOCKS = 20;

/** What a route that has checked it adds to a visitor. The public routes add neither. */
export interface Credentials {
  /** The circle to which the visitor belongs. */
  circle?: string;
  screenKey?: string;
}

/** Credentials open their own circle's room and no other; a visitor with none, only open rooms. */
export function opensTo({ circle }: Room, given: Credentials): boolean {
  if (!circle) return given.circle === undefined && given.screenKey === undefined;
  if (given.screenKey !== undefined) return isSameSecret(given.screenKey, circle.screenKey);
  return given.circle === circle.id;
}

/** Asks the host for a seat. For someone seated, it renews what the next game must deal them. */
export function knock(room: Room, guest: Guest): Room | Refusal {
  const { circle } = room;
  if (!circle || room.nightEnded) return refuse("room_ended");
  const seat = seatOf(room, guest.playerId);
  if (seat !== null) return room.play ? room : { ...room, seats: patch(room.seats, seat, guest) };
  const others = circle.knocks.filter(({ playerId }) => playerId !== guest.playerId);
  if (others.length >= MOST_KNOCKS) return refuse("room_full");
  return { ...room, circle: { ...circle, knocks: [...others, guest] } };
}

export function withoutKnock(room: Room, playerId: string): Room {
  const { circle } = room;
  const knocks = circle?.knocks.filter((guest) => guest.playerId !== playerId) ?? [];
  return circle ? { ...room, circle: { ...circle, knocks } } : room;
}

export function answerKnock(
  room: Room,
  playerId: string,
  approve: boolean,
  env: RoomEnv,
): Room | Refusal {
  const guest = room.circle?.knocks.find((guest) => guest.playerId === playerId);
  if (!guest) return refuse("no_such_player");
  const answered = withoutKnock(room, playerId);
  return approve ? addSeat(answered, guest, env) : answered;
}

import { withoutKnock } from "./circle.ts";
import { relabel } from "./rename.ts";
import { type Room, type RoomEnv, seatOf } from "./room.ts";
import { leave } from "./seats.ts";

const NOBODY = { name: "…", art: undefined, needs: undefined };

/** Makes a player leave, and takes their id and name off their seat. */
export function forget(before: Room, playerId: string, env: RoomEnv): Room {
  const seat = seatOf(before, playerId);
  const left = seat === null ? withoutKnock(before, playerId) : leave(before, seat, env);
  const room = relabel(left, left.seats.filter((seat) => seat.playerId === playerId), NOBODY);
  return {
    ...room,
    // A circle goes by its host's id.
    ...room.circle?.id === playerId && { circle: { ...room.circle, id: "" } },
    seats: room.seats.map((seat) => seat.playerId === playerId ? { ...seat, playerId: "" } : seat),
    claims: room.claims.filter((claim) => claim.playerId !== playerId),
  };
}

import { withoutKnock } from "./circle.ts";
import { type Room, type RoomEnv, seatOf } from "./room.ts";
import { leave } from "./seats.ts";

const NOBODY = { name: "…", art: undefined, needs: undefined };

/** Makes a player leave, and takes their id and name off their seat. */
export function forget(before: Room, playerId: string, env: RoomEnv): Room {
  const seat = seatOf(before, playerId);
  const room = seat === null ? withoutKnock(before, playerId) : leave(before, seat, env);
  const theirs = room.seats.filter((seat) => seat.playerId === playerId);
  const { play } = room;
  const players = (play?.state.players ?? []).map((player, index) =>
    theirs.some((seat) => seat.player === index) ? { ...player, ...NOBODY } : player
  );
  return {
    ...room,
    // A circle goes by its host's id.
    ...room.circle?.id === playerId && { circle: { ...room.circle, id: "" } },
    seats: room.seats.map((seat) =>
      theirs.includes(seat) ? { ...seat, playerId: "", ...NOBODY } : seat
    ),
    claims: room.claims.filter((claim) => claim.playerId !== playerId),
    play: play && { ...play, state: { ...play.state, players } },
  };
}

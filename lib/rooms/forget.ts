import { type Room, type RoomEnv, seatOf } from "./room.ts";
import { leave } from "./seats.ts";

const NO_NAME = "…";

/** Makes a player leave, and takes their id and name off their seat. */
export function forget(before: Room, playerId: string, env: RoomEnv): Room {
  const seat = seatOf(before, playerId);
  const room = seat === null ? before : leave(before, seat, env);
  const theirs = room.seats.filter((seat) => seat.playerId === playerId);
  const { play } = room;
  const players = (play?.state.players ?? []).map((player, index) =>
    theirs.some((seat) => seat.player === index) ? { ...player, name: NO_NAME } : player
  );
  return {
    ...room,
    seats: room.seats.map((seat) =>
      theirs.includes(seat) ? { ...seat, playerId: "", name: NO_NAME } : seat
    ),
    claims: room.claims.filter((claim) => claim.playerId !== playerId),
    play: play && { ...play, state: { ...play.state, players } },
  };
}

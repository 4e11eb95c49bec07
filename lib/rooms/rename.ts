import { fold } from "@/lib/text/fold.ts";
import type { Room } from "./room.ts";

/** Replaces one name of a player, on their seat and in the running game. */
export function renameSeat(room: Room, playerId: string, from: string, name: string): Room {
  const theirs = room.seats.filter((seat) =>
    seat.playerId === playerId && fold(seat.name) === fold(from)
  );
  if (theirs.length === 0) return room;
  const { play } = room;
  const players = (play?.state.players ?? []).map((player, index) =>
    theirs.some((seat) => seat.player === index) ? { ...player, name } : player
  );
  return {
    ...room,
    seats: room.seats.map((seat) => theirs.includes(seat) ? { ...seat, name } : seat),
    play: play && { ...play, state: { ...play.state, players } },
  };
}

import type { Player } from "@/lib/games/game.ts";
import { fold } from "@/lib/text/fold.ts";
import type { Room, Seat } from "./room.ts";

/** Changes how some seats are shown, in the room and in the game on its table. */
export function relabel(
  room: Room,
  theirs: Seat[],
  label: Pick<Player, "name" | "art" | "needs">,
): Room {
  const { play } = room;
  const players = (play?.state.players ?? []).map((player, index) =>
    theirs.some((seat) => seat.player === index) ? { ...player, ...label } : player
  );
  return {
    ...room,
    seats: room.seats.map((seat) => theirs.includes(seat) ? { ...seat, ...label } : seat),
    play: play && { ...play, state: { ...play.state, players } },
  };
}

/** Replaces one name of a player. */
export function renameSeat(room: Room, playerId: string, from: string, name: string): Room {
  const theirs = room.seats.filter((seat) =>
    seat.playerId === playerId && fold(seat.name) === fold(from)
  );
  return theirs.length === 0 ? room : relabel(room, theirs, { name });
}

import type { DrawState } from "@/lib/games/draw/state.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { actorAt, type Room, seatOf } from "@/lib/rooms/room.ts";
import type { Sheet } from "./store.ts";

function drawState({ game, play }: Room): DrawState | null {
  return game === "draw" && play ? play.state as DrawState : null;
}

/** A drawing of the game on the table. Anyone who has the room's code may see it. */
export function sheetToSee(room: Room, turn: number): Sheet | Refusal {
  const state = drawState(room);
  const exists = state?.turn?.number === turn || state?.drawings.some((d) => d.turn === turn);
  return exists && room.play
    ? { code: room.code, playId: room.play.id, turn }
    : refuse("not_found");
}

/** The drawing under way, for its drawer alone. */
export function sheetToDraw(room: Room, playerId: string | null, turn: number): Sheet | Refusal {
  const seat = seatOf(room, playerId);
  if (seat === null) return refuse("no_seat");
  const state = drawState(room);
  if (state?.phase !== "draw" || state.turn?.number !== turn) {
    const isPast = state?.drawings.some((drawing) => drawing.turn === turn);
    return refuse(isPast ? "too_late" : "wrong_phase");
  }
  const isDrawer = actorAt(room, seat).player === state.turn.drawer;
  return isDrawer ? sheetToSee(room, turn) : refuse("not_your_turn");
}

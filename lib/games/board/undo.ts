import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { paused } from "./countdown.ts";
import { UNDO_DEPTH } from "./numbers.ts";
import { type BoardState, type Position, withNews } from "./state.ts";

/** A restored question comes back paused, with the time that it had. */
function positionOf(state: BoardState, now: number): Position {
  const { phase, teams, turn, outcomes, doubling, wheel, endingEarly, tiebreakUsed } = state;
  const open = state.open && { ...state.open, clock: paused(state.open.clock, now) };
  return { phase, teams, turn, outcomes, doubling, open, wheel, endingEarly, tiebreakUsed };
}

/** Marks a step from `before` to `after` as one that the host can take back. */
export function undoable(
  before: BoardState,
  after: BoardState | Refusal,
  now: number,
): BoardState | Refusal {
  if (after instanceof Refusal) return after;
  return { ...after, past: [...before.past, positionOf(before, now)].slice(-UNDO_DEPTH) };
}

export function undo(state: BoardState): BoardState | Refusal {
  const [position] = state.past.slice(-1);
  if (!position) return refuse("nothing_to_undo");
  return withNews(state, { ...state, ...position, past: state.past.slice(0, -1) }, "undo", null);
}

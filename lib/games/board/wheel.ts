import { at, patch } from "@/lib/platform/list.ts";
import { WHEEL_MARK } from "./numbers.ts";
import type { BoardState } from "./state.ts";
import { leaders } from "./teams.ts";

function toWheel(state: BoardState, teams: number[], tiebreak: boolean): BoardState {
  return { ...state, phase: "wheel", wheel: { teams, tiebreak, multiplier: null } };
}

/** What follows a question: a spin that is owed, the board, a tie-break, or the end. */
export function moveOn(closed: BoardState): BoardState {
  const state = { ...closed, open: null, wheel: null };
  const hasWheel = state.deck.extras.length > 0 && !state.tiebreakUsed;
  const owed = state.teams.findIndex(({ score, marks }) => score >= (marks + 1) * WHEEL_MARK);
  if (hasWheel && owed >= 0 && !state.endingEarly) {
    const teams = patch(state.teams, owed, { marks: at(state.teams, owed).marks + 1 });
    return toWheel({ ...state, teams }, [owed], false);
  }
  if (!state.endingEarly && state.outcomes.includes(null)) return { ...state, phase: "board" };

  const first = leaders(state.teams);
  if (hasWheel && first.length > 1) return toWheel({ ...state, tiebreakUsed: true }, first, true);
  return { ...state, phase: "finished" };
}

import type { Random } from "@/lib/platform/random.ts";
import type { DrawAction } from "./input.ts";
import { HINT_SHARES } from "./numbers.ts";
import { type DrawState, hasSolved, offerOf, wordOf } from "./state.ts";

/** A bot guesses once after each hint: by luck at first, and rightly after the last. */
export function botMove(state: DrawState, player: number, random: Random): DrawAction | null {
  const { phase, turn } = state;
  if (turn?.drawer === player) {
    return phase === "choose" ? { type: "choose", turn: turn.number, option: 0 } : null;
  }
  if (phase !== "draw" || !turn || hasSolved(turn, player)) return null;
  const tried = turn.tries[player] ?? 0;
  if (tried >= turn.hints) return null;
  const isSure = tried + 1 === HINT_SHARES.length;
  // Its wrong guesses are the words that the drawer passed over, which spoil no later turn.
  const { word } = isSure ? wordOf(state, turn) : random.pick(offerOf(state, turn));
  return { type: "guess", turn: turn.number, text: word };
}

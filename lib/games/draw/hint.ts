import { HINT_SHARES, LETTERS_PER_HINTED } from "./numbers.ts";
import { type DrawState, limitMs, type Turn } from "./state.ts";

/** A word's parts, each a list of its letters, with `null` for one that is still hidden. */
export type Hint = (string | null)[][];

export function lettersOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]\p{M}*/gu) ?? [];
}

/** Hints never spell the whole word. */
export function hintOf(word: string, { hintOrder, hints }: Turn): Hint {
  const { length } = hintOrder;
  const perHint = Math.max(1, Math.floor(length / LETTERS_PER_HINTED));
  const shown = hintOrder.slice(0, Math.min(hints * perHint, length - 1));
  let place = 0;
  return word.split(/[\s-]+/).map((part) =>
    lettersOf(part).map((letter) => shown.includes(place++) ? letter : null)
  );
}

export function nextHintAt(state: DrawState): number | null {
  const { phase, turn, endsAt } = state;
  const share = phase === "draw" && turn ? HINT_SHARES[turn.hints] : undefined;
  if (share === undefined || endsAt === null) return null;
  return endsAt - Math.round((1 - share) * (limitMs(state) ?? 0));
}

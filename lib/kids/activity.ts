// The rules of a lesson, a challenge or a small game. Pure.
import type { ChildBand, ChildSubject } from "@/lib/bank/taxonomy.ts";
import {
  isOver,
  isRightAtOnce,
  isStudying,
  NEW_TURN,
  type Step,
  type Turn,
  withTry,
} from "@/lib/games/steps/step.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { GameId } from "./puzzles/games.ts";
import { flip, type Pairs } from "./puzzles/pairs.ts";

export type Choice =
  /** `voiced`: the device can read the prompts aloud. */
  | { kind: "lesson"; subject: ChildSubject; voiced: boolean }
  | { kind: "challenge" }
  | { kind: "game"; game: GameId };

export interface Card extends Step {
  /** Where a question of the bank came from. `id` is left out if only its pictures were used. */
  source?: { subject: ChildSubject; fact: string; id?: string };
}

export interface Result {
  stars: number;
  /** The pictures that these stars added to the album. */
  stickers: string[];
  outOfHearts: boolean;
}

export interface Activity {
  id: string;
  choice: Choice;
  band: ChildBand;
  lang: Lang;
  approvedOnly: boolean;
  /** Counts the moves, so that one sent twice is made once. */
  moves: number;
  cards: Card[];
  /** The open card. It passes the last when the child goes on to the result. */
  at: number;
  turn: Turn;
  right: number;
  /** In place of cards, for the game of pairs. */
  pairs?: Pairs;
  /** Set with the last answer, so that leaving then loses nothing. */
  result?: Result;
}

/** A number is the option or the card that was tapped. */
export type Move = "go_on" | number;

/** Juniors get one try and then the explanation. In a challenge, so does everyone. */
export function mayRetry({ band, choice }: Activity): boolean {
  return choice.kind !== "challenge" && band !== "juniors";
}

export function isCardOver(activity: Activity): boolean {
  const card = activity.cards[activity.at];
  return card !== undefined && isOver(card, activity.turn, mayRetry(activity));
}

/** Whether the last answer is in. */
export function isComplete(activity: Activity): boolean {
  const { pairs, cards, at } = activity;
  if (pairs) return pairs.found.length === pairs.cards.length;
  return at === cards.length - 1 && isCardOver(activity);
}

export function showsResult({ result, at, cards }: Activity): boolean {
  return result !== undefined && at >= Math.max(1, cards.length);
}

function goOn(activity: Activity): Activity | null {
  const { cards, at, turn, result } = activity;
  if (result) return showsResult(activity) ? null : { ...activity, at: Math.max(1, cards.length) };
  const card = cards[at];
  if (card && isStudying(card, turn)) return { ...activity, turn: { ...turn, studied: true } };
  return isCardOver(activity) ? { ...activity, at: at + 1, turn: NEW_TURN } : null;
}

function tap(activity: Activity, index: number): Activity | null {
  const card = activity.cards[activity.at];
  if (activity.pairs) {
    const pairs = flip(activity.pairs, index);
    return pairs && { ...activity, pairs };
  }
  const turn = card && withTry(card, activity.turn, index, mayRetry(activity));
  if (!card || !turn) return null;
  return { ...activity, turn, right: activity.right + Number(isRightAtOnce(card, turn)) };
}

/** The activity after a move, or `null` if the move cannot be made now. */
export function afterMove(activity: Activity, move: Move): Activity | null {
  const next = move === "go_on" ? goOn(activity) : tap(activity, move);
  return next && { ...next, moves: next.moves + 1 };
}

/** One to three; a challenge played to its end pays double. Babys are not marked. */
export function starsFor(activity: Activity): number {
  const { band, choice, pairs, right, cards } = activity;
  if (band === "babys") return 3;
  if (!isComplete(activity)) return 1;
  // Even a perfect memory misses about once for every three cards.
  const share = pairs ? pairs.cards.length / 2 / Math.max(1, pairs.misses) : right / cards.length;
  const stars = share >= 0.8 ? 3 : share >= 0.5 ? 2 : 1;
  return choice.kind === "challenge" ? 2 * stars : stars;
}

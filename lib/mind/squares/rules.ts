// Corsi blocks: squares light up one by one, and the player repeats their order.
import { range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";

export const SQUARE_COUNT = 9;
export const SHORTEST = 3;
export const HEARTS = 3;
export const WAYS = ["forwards", "backwards"] as const;
export type Way = typeof WAYS[number];

export interface Run {
  way: Way;
  /** The squares in the order that they light up. */
  order: number[];
  /** How many of them have been pressed rightly. */
  pressed: number;
  hearts: number;
  /** The longest order repeated so far, which is the session's score. */
  span: number;
  /** How the last press ended this order, if it did. */
  verdict: "right" | "wrong" | null;
}

function dealOrder(length: number, random: Random): number[] {
  return random.shuffle(range(SQUARE_COUNT)).slice(0, length);
}

/** A session starts one below the last one's score. */
export function startRun(way: Way, lastSpan: number, random: Random): Run {
  const order = dealOrder(Math.max(SHORTEST, lastSpan - 1), random);
  return { way, order, pressed: 0, hearts: HEARTS, span: 0, verdict: null };
}

/** The square that should be pressed next. */
export function expected({ way, order, pressed }: Run): number | undefined {
  return order[way === "forwards" ? pressed : order.length - 1 - pressed];
}

export function press(run: Run, square: number): Run {
  if (run.verdict) return run;
  if (square !== expected(run)) return { ...run, hearts: run.hearts - 1, verdict: "wrong" };
  const pressed = run.pressed + 1;
  return pressed < run.order.length
    ? { ...run, pressed }
    : { ...run, pressed, span: pressed, verdict: "right" };
}

export function isOver({ hearts, span }: Run): boolean {
  return hearts === 0 || span === SQUARE_COUNT;
}

/** One square longer after a right order; another of the same length after a wrong one. */
export function nextOrder(run: Run, random: Random): Run {
  const length = run.order.length + (run.verdict === "right" ? 1 : 0);
  let order = dealOrder(length, random);
  while (order.join() === run.order.join()) order = dealOrder(length, random);
  return { ...run, order, pressed: 0, verdict: null };
}

/** The digit of a square's key, as on a number pad: 7 8 9 on top. */
export function keyOf(square: number): number {
  return 7 - 3 * Math.floor(square / 3) + square % 3;
}

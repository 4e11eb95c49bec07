import type { MindGame } from "../game.ts";
import { mergeSessions, type Session, withSession } from "../merging.ts";

/** Thirty right answers end near 30 ms, and rounding to frames cannot halve that. */
export const LEAST_SCORE = 15;
export const MOST_TURNS = 1_000_000;

export interface LamhaProgress {
  /** In milliseconds, so lower is better. */
  best: number | null;
  /** Counts sessions begun, and so picks the pair of cars. */
  turn: number;
  sessions: Session[];
}

function lower(a: number | null, b: number | null): number | null {
  return a === null || b === null ? a ?? b : Math.min(a, b);
}

export const LAMHA: MindGame<LamhaProgress> = {
  id: "lamha",
  art: "high-voltage",
  hue: 262,
  empty: { best: null, turn: 0, sessions: [] },
  merge: (a, b) => ({
    best: lower(a.best, b.best),
    turn: Math.max(a.turn, b.turn),
    sessions: mergeSessions(a.sessions, b.sessions),
  }),
  best: ({ best }) => best,
  history: ({ sessions }) => sessions,
};

export function withTurn(progress: LamhaProgress): LamhaProgress {
  return { ...progress, turn: Math.min(MOST_TURNS, progress.turn + 1) };
}

export function withScore(progress: LamhaProgress, score: number, now: number): LamhaProgress {
  const sessions = withSession(progress.sessions, now, score);
  return { ...progress, best: lower(progress.best, score), sessions };
}

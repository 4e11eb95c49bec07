import type { MindGame } from "../game.ts";
import { mergeHighest, mergeSessions, type Session, withSession } from "../merging.ts";
import { DOTS_LEVELS } from "./level.ts";

export interface DotsProgress {
  /** The best points of each solved level. Levels are solved in order, so there is no gap. */
  points: number[];
  /** Of a session. */
  best: number;
  sessions: Session[];
}

export const DOTS: MindGame<DotsProgress> = {
  id: "dots",
  art: "puzzle-piece",
  hue: 205,
  levels: DOTS_LEVELS,
  hasPacks: true,
  empty: { points: [], best: 0, sessions: [] },
  merge: (a, b) => ({
    points: mergeHighest(a.points, b.points),
    best: Math.max(a.best, b.best),
    sessions: mergeSessions(a.sessions, b.sessions),
  }),
  best: ({ points }) => points.length || null,
  history: ({ sessions }) => sessions,
};

/** The first unsolved level. After the last, the one that scored least, to do better. */
export function nextLevel({ points }: DotsProgress, justPlayed = 0): number {
  if (points.length < DOTS_LEVELS) return points.length + 1;
  const others = points.map((score, index) => index + 1 === justPlayed ? Infinity : score);
  return others.indexOf(Math.min(...others)) + 1;
}

export function withSolved(progress: DotsProgress, level: number, score: number): DotsProgress {
  if (level > progress.points.length + 1) return progress;
  const points = [...progress.points];
  points[level - 1] = Math.max(score, points[level - 1] ?? 0);
  return { ...progress, points };
}

export function withSessionOf(progress: DotsProgress, score: number, now: number): DotsProgress {
  const sessions = withSession(progress.sessions, now, score);
  return { ...progress, best: Math.max(progress.best, score), sessions };
}

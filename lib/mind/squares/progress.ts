import type { MindGame } from "../game.ts";
import { mergeSessions, type Session, withSession } from "../merging.ts";
import type { Way } from "./rules.ts";

export interface Spans {
  best: number;
  sessions: Session[];
}

export type SquaresProgress = Record<Way, Spans>;

function mergeSpans(a: Spans, b: Spans): Spans {
  return { best: Math.max(a.best, b.best), sessions: mergeSessions(a.sessions, b.sessions) };
}

export const SQUARES: MindGame<SquaresProgress> = {
  id: "squares",
  art: "yellow-square",
  hue: 335,
  empty: { forwards: { best: 0, sessions: [] }, backwards: { best: 0, sessions: [] } },
  merge: (a, b) => ({
    forwards: mergeSpans(a.forwards, b.forwards),
    backwards: mergeSpans(a.backwards, b.backwards),
  }),
  best: ({ forwards, backwards }) => Math.max(forwards.best, backwards.best) || null,
  history: ({ forwards, backwards }) => mergeSessions(forwards.sessions, backwards.sessions),
};

export function lastSpan({ sessions }: Spans): number {
  return sessions[sessions.length - 1]?.[1] ?? 0;
}

export function withSpan(
  progress: SquaresProgress,
  way: Way,
  span: number,
  now: number,
): SquaresProgress {
  const { best, sessions } = progress[way];
  const spans = { best: Math.max(best, span), sessions: withSession(sessions, now, span) };
  return { ...progress, [way]: spans };
}

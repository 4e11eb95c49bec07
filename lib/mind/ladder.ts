// Progress through levels that are played in order, with what is done so far on the next one.
import { mergeSessions, type Session, withSession } from "./merging.ts";

export const LADDER_LEVELS = 400;

/** Named sets of small numbers. */
export type MarkSets = Record<string, number[]>;

export interface Ladder<Marks extends MarkSets> {
  solved: number;
  /** On the level after the last solved. */
  marks: Marks;
  sessions: Session[];
}

export function union(a: number[], b: number[]): number[] {
  return [...new Set([...a, ...b])].sort((x, y) => x - y);
}

/** The copy that is further on keeps its marks; on the same level, the marks of both count. */
export function mergeLadders<Marks extends MarkSets>(
  a: Ladder<Marks>,
  b: Ladder<Marks>,
): Ladder<Marks> {
  const solved = Math.max(a.solved, b.solved);
  const own = (copy: Ladder<Marks>, name: string): number[] =>
    copy.solved === solved ? copy.marks[name] ?? [] : [];
  const sets = Object.keys(a.marks).map((name) => [name, union(own(a, name), own(b, name))]);
  return {
    solved,
    marks: Object.fromEntries(sets),
    sessions: mergeSessions(a.sessions, b.sessions),
  };
}

/** One step up from `level`, with its score for the chart. */
export function climbed<Progress extends Ladder<MarkSets>>(
  progress: Progress,
  empty: Progress,
  { level, score, now }: Record<"level" | "score" | "now", number>,
): Progress {
  const sessions = withSession(progress.sessions, now, score);
  return { ...progress, solved: level, marks: empty.marks, sessions };
}

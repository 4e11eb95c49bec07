import type { MindGame } from "../game.ts";
import { union } from "../ladder.ts";
import { mergeSessions, type Session, withSession } from "../merging.ts";

/** Those in `content/mind/paper.jsonl`. */
export const PRINTED_ISSUES = 730;
/** Eight years of papers. Beyond that the oldest are forgotten. */
export const MOST_ISSUES_KEPT = 3000;
export const LONGEST_CHARTED_SECONDS = 3600;

/** The reader's own record. The ranking takes nothing from it. */
export interface PaperProgress {
  issues: number[];
  sessions: Session[];
}

export const PAPER: MindGame<PaperProgress> = {
  id: "paper",
  art: "newspaper",
  hue: 215,
  levels: PRINTED_ISSUES,
  empty: { issues: [], sessions: [] },
  merge: (a, b) => ({
    issues: union(a.issues, b.issues).slice(-MOST_ISSUES_KEPT),
    sessions: mergeSessions(a.sessions, b.sessions),
  }),
  best: ({ issues }) => issues.length || null,
  history: ({ sessions }) => sessions,
};

/** Only the first solving of an issue is charted. */
export function withIssue(
  progress: PaperProgress,
  issue: number,
  seconds: number,
  now: number,
): PaperProgress {
  if (progress.issues.includes(issue)) return progress;
  const sessions = withSession(progress.sessions, now, Math.min(seconds, LONGEST_CHARTED_SECONDS));
  return { issues: [...progress.issues, issue], sessions };
}

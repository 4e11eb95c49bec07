// The parts that progress is made of. Each merge is order-free, repeatable and bounded.

/** When it ended, in seconds since 1970, and what it scored. */
export type Session = [at: number, score: number];

export const MOST_SESSIONS = 60;
/** The year 2100. A wrong clock must not cost a player their progress, so no nearer bound is set. */
export const LAST_SECOND = 4_102_444_800;

/** The latest sessions of both, oldest first. */
export function mergeSessions(a: Session[], b: Session[]): Session[] {
  const distinct = new Map([...a, ...b].map((session) => [session.join(), session]));
  return [...distinct.values()].sort((x, y) => x[0] - y[0] || x[1] - y[1]).slice(-MOST_SESSIONS);
}

/** Adds a session as the latest, even if this device's clock is behind another's. */
export function withSession(sessions: Session[], nowMs: number, score: number): Session[] {
  const after = (sessions[sessions.length - 1]?.[0] ?? -1) + 1;
  const at = Math.min(LAST_SECOND, Math.max(after, Math.floor(nowMs / 1000)));
  return mergeSessions(sessions, [[at, score]]);
}

/** The higher at each place, as far as the longer list goes. */
export function mergeHighest(a: number[], b: number[]): number[] {
  const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
  return longer.map((value, index) => Math.max(value, shorter[index] ?? value));
}

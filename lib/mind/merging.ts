// The parts that progress is made of. Each merge is order-free, repeatable and bounded.

/** When it ended, in seconds since 1970, and what it scored. */
export type Session = [at: number, score: number];

/** A count that only grows, kept by device so that two devices' counts add up. */
export type Counter = Record<string, number>;

export const MOST_SESSIONS = 60;
export const MOST_DEVICES = 40;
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

/** Device ids sort by age, so beyond the limit it is the oldest that is forgotten. */
export function mergeCounters(a: Counter, b: Counter): Counter {
  const devices = Object.keys({ ...a, ...b }).sort().slice(-MOST_DEVICES);
  return Object.fromEntries(devices.map((id) => [id, Math.max(a[id] ?? 0, b[id] ?? 0)]));
}

export function addTo(counter: Counter, device: string, amount: number): Counter {
  return mergeCounters(counter, { [device]: (counter[device] ?? 0) + amount });
}

export function totalOf(counter: Counter): number {
  return Object.values(counter).reduce((sum, count) => sum + count, 0);
}

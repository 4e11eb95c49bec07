import { HOUR, MINUTE } from "@/lib/platform/clock.ts";
import { boxOf, keys } from "./store.ts";

export type NoticeKind = "turn" | "reminder" | "joined" | "finished";

/** How long after it is due a row is still worth sending. The store then drops it by itself. */
export const FRESH_MS: Record<NoticeKind | "letter", number> = {
  turn: 24 * HOUR,
  reminder: 5 * HOUR,
  joined: 24 * HOUR,
  finished: 24 * HOUR,
  letter: 30 * MINUTE,
};

/** For a player. It is worded when it is sent, in the language that they then read. */
export interface Notice {
  player: string;
  kind: NoticeKind;
  duel: string;
  /** The other player's name. */
  rival?: string;
  /** At once, unless given. */
  dueAt?: number;
  /** A later notice to this player with the same key takes this one's place. */
  key: string;
}

/** For a chat, already worded. */
export interface Letter {
  kind: "letter";
  chat: number;
  thread?: number;
  text: string;
  button?: { text: string; path: string };
  key: string;
}

export type Row = (Notice | Letter) & {
  dueAt: number;
  staleAt: number;
  /** Sends that have failed. */
  failures: number;
};

export function placeOf(row: Row): [box: string, key: string] {
  return [boxOf(row.kind === "letter" ? String(row.chat) : row.player), row.key];
}

export function putRow(commit: Deno.AtomicOperation, row: Row, now: number): Deno.AtomicOperation {
  const kept = { expireIn: Math.max(1, row.staleAt - now) };
  const [box, key] = placeOf(row);
  return commit.set([...keys.box(box), key], row, kept)
    .set([...keys.due(), row.dueAt, box, key], true, kept);
}

/** Adds a notice to the commit that causes it. Reads nothing, and cannot make the commit fail. */
export function enqueueNotice(commit: Deno.AtomicOperation, notice: Notice, now: number): void {
  const dueAt = notice.dueAt ?? now;
  putRow(commit, { ...notice, dueAt, staleAt: dueAt + FRESH_MS[notice.kind], failures: 0 }, now);
}

export function enqueueLetter(commit: Deno.AtomicOperation, letter: Letter, now: number): void {
  putRow(commit, { ...letter, dueAt: now, staleAt: now + FRESH_MS.letter, failures: 0 }, now);
}

/** Adds to a commit the withdrawal of a notice, if it has not gone yet. */
export function cancelNotice(commit: Deno.AtomicOperation, player: string, key: string): void {
  commit.delete([...keys.box(boxOf(player)), key]);
}

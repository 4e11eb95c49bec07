import { HOUR } from "@/lib/platform/clock.ts";
import { boxOf, keys } from "./store.ts";

export type NoticeKind = "turn" | "reminder" | "joined" | "finished";

/** How long after it is due a notice is still worth sending. The store then drops it by itself. */
export const FRESH_MS: Record<NoticeKind, number> = {
  turn: 24 * HOUR,
  reminder: 5 * HOUR,
  joined: 24 * HOUR,
  finished: 24 * HOUR,
};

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

export interface Row extends Notice {
  dueAt: number;
  staleAt: number;
  /** Sends that have failed. */
  failures: number;
}

export function rowKey({ player, key }: Pick<Notice, "player" | "key">): Deno.KvKey {
  return [...keys.box(boxOf(player)), key];
}

export function dueKey({ dueAt, player, key }: Row): Deno.KvKey {
  return [...keys.due(), dueAt, boxOf(player), key];
}

export function putRow(commit: Deno.AtomicOperation, row: Row, now: number): Deno.AtomicOperation {
  const kept = { expireIn: Math.max(1, row.staleAt - now) };
  return commit.set(rowKey(row), row, kept).set(dueKey(row), true, kept);
}

/** Adds a notice to the commit that causes it. Reads nothing, and cannot make the commit fail. */
export function enqueueNotice(commit: Deno.AtomicOperation, notice: Notice, now: number): void {
  const dueAt = notice.dueAt ?? now;
  putRow(commit, { ...notice, dueAt, staleAt: dueAt + FRESH_MS[notice.kind], failures: 0 }, now);
}

/** Adds to a commit the withdrawal of a notice, if it has not gone yet. */
export function cancelNotice(commit: Deno.AtomicOperation, player: string, key: string): void {
  commit.delete(rowKey({ player, key }));
}

import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { keys } from "./store.ts";

/** Stands in the log for any player whose account was deleted. */
export const DELETED = "(deleted)";

export interface Act {
  /** A player's id; `null` for the server itself. */
  actor: string | null;
  /** A stable name, such as `role_granted`. */
  act: string;
  /** The bare id of the player or the thing that was changed. Never a name. */
  target: string | null;
  before?: unknown;
  after?: unknown;
  /** "done", or a word for what happened instead. */
  result: string;
}

export interface AuditEntry extends Act {
  at: number;
}

/** Adds an entry to the commit that makes the change, so that neither is stored alone. */
export function audit(commit: Deno.AtomicOperation, act: Act, now: number): Deno.AtomicOperation {
  const place = [now, newSecret(9)];
  const entry: AuditEntry = { ...act, at: now };
  for (const subject of new Set([act.actor, act.target])) {
    if (subject !== null && subject !== DELETED) {
      commit.set([...keys.about(subject), ...place], true);
    }
  }
  return commit.set([...keys.log(), ...place], entry);
}

/** Keeps the acts of a deleted player and those done to them, but not who they were. */
export async function anonymise(kv: Deno.Kv, player: string): Promise<void> {
  const prefix = keys.about(player);
  const unnamed = (id: string | null): string | null => id === player ? DELETED : id;
  for await (const { key } of kv.list({ prefix })) {
    await retrying(async () => {
      const stored = await kv.get<AuditEntry>([...keys.log(), ...key.slice(prefix.length)]);
      const commit = kv.atomic().check(stored).delete(key);
      if (stored.value) {
        const { before, after, actor, target, ...rest } = stored.value;
        const change = target === player ? {} : { before, after };
        commit.set(stored.key, {
          ...rest,
          ...change,
          actor: unnamed(actor),
          target: unnamed(target),
        });
      }
      return (await commit.commit()).ok || CONFLICT;
    });
  }
}

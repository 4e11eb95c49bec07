import { newSecret } from "@/lib/platform/secret.ts";
import { keys } from "./store.ts";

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
    if (subject !== null) commit.set([...keys.about(subject), ...place], true);
  }
  return commit.set([...keys.log(), ...place], entry);
}

import { audit } from "@/lib/audit/audit.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import type { Family } from "./family.ts";
import { keys } from "./store.ts";

export type Store = Pick<Basics, "kv" | "clock">;

/** What the audit log is told. It holds ids, and never a name, an age or a setting. */
export interface FamilyAct {
  family: string;
  act: string;
  target?: string;
  /** By default, the parent. */
  actor?: string;
}

export function auditFamily(commit: Deno.AtomicOperation, done: FamilyAct, now: number): void {
  const { family, act, actor = family, target = null } = done;
  audit(commit, { actor, act, target, result: "done" }, now);
}

export function saveFamily(commit: Deno.AtomicOperation, family: Family): void {
  commit.set(keys.family(family.id), family);
}

/** Commits a plan with its audit entry, and plans again if the family changed meanwhile. */
export function changeFamily<T>(
  { kv, clock }: Store,
  done: FamilyAct,
  plan: (commit: Deno.AtomicOperation, family: Family) => T | Refusal | Promise<T | Refusal>,
): Promise<T | Refusal> {
  return retrying<T | Refusal>(async () => {
    const stored = await kv.get<Family>(keys.family(done.family));
    if (!stored.value) return refuse("not_found");
    const commit = kv.atomic().check(stored);
    const outcome = await plan(commit, stored.value);
    if (outcome instanceof Refusal) return outcome;
    auditFamily(commit, done, clock.now());
    return (await commit.commit()).ok ? outcome : CONFLICT;
  });
}

// Reads and changes a stored duel. Whatever is overdue is settled first, in a commit of its own.
import type { BankServices } from "@/lib/bank/bank.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { carryOn } from "./deal.ts";
import type { Duel, Match } from "./duel.ts";
import { save } from "./save.ts";
import { keys, loadMatch, type Stored } from "./store.ts";
import { settle } from "./turns.ts";

/** Gives the duel as it should be: the same one to change nothing. It may add to the commit. */
export type Change = (
  match: Match,
  commit: Deno.AtomicOperation,
  now: number,
) => Promise<Match | Refusal> | Match | Refusal;

export function changeDuel(
  services: BankServices,
  id: string,
  actor: string | null,
  change: Change,
  redact?: (duel: Duel) => Duel,
): Promise<Stored | Refusal> {
  const { kv, clock } = services;
  return retrying<Stored | Refusal>(async () => {
    const before = await loadMatch(kv, id);
    if (!before) return refuse("no_duel");
    const now = clock.now();
    const commit = kv.atomic();
    const settled = settle(before.duel, now);
    if (settled !== before.duel) {
      const after = await carryOn(services, { ...before, duel: settled });
      await save(services, commit, { before, after, actor: null });
      return CONFLICT;
    }
    const changed = await change(before, commit, now);
    if (changed instanceof Refusal) return changed;
    if (changed.duel === before.duel && !redact) return before;
    const after = await carryOn(services, changed);
    return await save(services, commit, { before, after, actor, redact }) ?? CONFLICT;
  });
}

export function readDuel(services: BankServices, id: string): Promise<Stored | Refusal> {
  return changeDuel(services, id, null, (match) => match);
}

/** Settles the duels that nobody has looked at since their deadline. */
export async function settleOverdue(services: BankServices): Promise<void> {
  const { kv, clock, log } = services;
  for await (const { key } of kv.list({ prefix: keys.due(), end: [...keys.due(), clock.now()] })) {
    await readDuel(services, String(key.at(-1)))
      .catch((error) => log.error("duel_not_settled", error));
  }
}

import type { ChildBand } from "@/lib/bank/taxonomy.ts";
import { childEntry } from "@/lib/family/child.ts";
import { balanceOf, planPosting } from "@/lib/ledger/ledger.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import type { Timed } from "@/lib/ranking/tables.ts";
import type { Learner } from "./learner.ts";

/** Hearts are for challenges alone, and Babys have neither. */
export const FULL_HEARTS: Record<ChildBand, number> = { babys: 0, kids: 3, juniors: 5 };

/** A child's hearts, after the day's one refill. */
export function heartsToday(
  services: Timed,
  { id, band }: Pick<Learner, "id" | "band">,
): Promise<number> {
  const { kv, clock, settings } = services;
  return retrying(async () => {
    const held = await balanceOf(kv, id, "child_hearts");
    const plan = await planPosting(services, {
      player: id,
      event: `child_hearts:${dayOf(clock.now(), settings)}`,
      changes: { child_hearts: FULL_HEARTS[band] - held },
    });
    if (plan === "repeated") return await balanceOf(kv, id, "child_hearts");
    if (plan === "insufficient" || plan.balances.child_hearts !== FULL_HEARTS[band]) {
      return CONFLICT;
    }
    const profile = await childEntry(kv, id);
    if (!profile) return 0;
    const commit = kv.atomic().check(profile);
    plan.apply(commit);
    return (await commit.commit()).ok ? FULL_HEARTS[band] : CONFLICT;
  });
}

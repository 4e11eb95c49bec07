import { type SoloRecords, soloRecordsOf } from "@/lib/accounts/records.ts";
import { badgesOf, type EarnedBadge } from "@/lib/badges/badges.ts";
import { supervisionOf } from "@/lib/family/supervision.ts";
import { type Effort, totalsOf } from "@/lib/kids/progress.ts";
import { balancesOf } from "@/lib/ledger/ledger.ts";
import { profileOf } from "@/lib/players/profile.ts";

/** All that a parent sees of a teenager. The teenager is shown the same. */
export interface TeenView {
  id: string;
  name: string;
  hasAsked: boolean;
  balances: Record<"competition" | "answers" | "achievement", number>;
  records: SoloRecords;
  badges: EarnedBadge[];
  /** What they did in the children's worlds. */
  childhood: Effort;
}

export async function teenView(kv: Deno.Kv, id: string): Promise<TeenView> {
  const [profile, supervision, balances, records, badges, childhood] = await Promise.all([
    profileOf(kv, id),
    supervisionOf(kv, id),
    balancesOf(kv, id, ["competition", "answers", "achievement"]),
    soloRecordsOf(kv, id),
    badgesOf(kv, id),
    totalsOf(kv, id),
  ]);
  const hasAsked = Boolean(supervision?.askedAt);
  return { id, name: profile?.name ?? "", hasAsked, balances, records, badges, childhood };
}

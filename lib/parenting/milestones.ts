import type { Badge } from "@/content/badges.ts";
import { grantBadge } from "@/lib/badges/badges.ts";
import { planPosting } from "@/lib/ledger/ledger.ts";
import type { Basics } from "@/lib/platform/basics.ts";

/** Achievement points, which feed no ranking. */
export const MILESTONES = {
  turned_thirteen: { points: 500, badge: "jumjum_child" },
  independent: { points: 700, badge: "family_grown" },
} satisfies Record<string, { points: number; badge: Badge }>;

/** Adds a milestone's points and badge to a commit. `false` if the player has had them. */
export async function planMilestone(
  services: Basics,
  commit: Deno.AtomicOperation,
  player: string,
  event: keyof typeof MILESTONES,
): Promise<boolean> {
  const { points, badge } = MILESTONES[event];
  const plan = await planPosting(services, { player, event, changes: { achievement: points } });
  if (typeof plan === "string") return false;
  plan.apply(commit);
  grantBadge(commit, player, badge, services.clock.now());
  return true;
}

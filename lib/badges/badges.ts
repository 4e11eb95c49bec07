import type { Badge } from "@/content/badges.ts";
import { keys } from "./store.ts";

export interface EarnedBadge {
  badge: Badge;
  /** The month of a season's badge; otherwise empty. */
  season: string;
  at: number;
}

/** Adds a badge to the commit that earns it. Granting it again keeps the first date. */
export function grantBadge(
  commit: Deno.AtomicOperation,
  player: string,
  badge: Badge,
  now: number,
  season = "",
): void {
  commit.min([...keys.badges(player), badge, season], BigInt(Math.floor(now)));
}

/** Newest first. */
export async function badgesOf(kv: Deno.Kv, player: string): Promise<EarnedBadge[]> {
  const earned = await Array.fromAsync(
    kv.list<Deno.KvU64>({ prefix: keys.badges(player) }),
    ({ key, value }) => ({
      badge: key.at(-2) as Badge,
      season: String(key.at(-1)),
      at: Number(value.value),
    }),
  );
  return earned.sort((a, b) => b.at - a.at);
}

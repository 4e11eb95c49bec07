import { planPosting } from "@/lib/ledger/ledger.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { keys } from "@/lib/players/store.ts";
import { leaderboard } from "@/lib/ranking/leaderboard.ts";
import { refreshRankings } from "@/lib/ranking/member.ts";

export async function enrol(services, player, profile = {}) {
  await services.kv.set(keys.profile(player), {
    name: player,
    birthMonth: "1990-01",
    hasParent: false,
    createdAt: 0,
    ...profile,
  });
  await refreshRankings(services, player);
}

export function earn(services, player, changes, event = crypto.randomUUID()) {
  return retrying(async () => {
    const plan = await planPosting(services, { player, event, changes });
    if (typeof plan === "string") return plan;
    const commit = services.kv.atomic();
    plan.apply(commit);
    return (await commit.commit()).ok ? "posted" : CONFLICT;
  });
}

export async function rowsOf({ kv }, table) {
  return (await leaderboard(kv, table, "nobody")).top.map((
    { name, rank, score },
  ) => [name, rank, score]);
}

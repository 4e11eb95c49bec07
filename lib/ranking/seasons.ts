import type { Badge } from "@/content/badges.ts";
import { grantBadge } from "@/lib/badges/badges.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { monthOf, nextDayAt } from "@/lib/platform/days.ts";
import { topOf } from "./leaderboard.ts";
import { keys } from "./store.ts";
import { currentSeason, seasonTable, type Timed } from "./tables.ts";

/** Each badge, and the lowest place that earns it. */
const SEASON_BADGES: [Badge, number][] = [
  ["season_gold", 1],
  ["season_silver", 2],
  ["season_bronze", 3],
  ["season_top_ten", 10],
];

function endedSeasons(services: Timed): Promise<Deno.KvEntry<Deno.KvU64>[]> {
  const prefix = keys.seasons();
  return Array.fromAsync(
    services.kv.list<Deno.KvU64>({ prefix, end: [...prefix, currentSeason(services)] }),
  );
}

/** Newest first. */
export async function pastSeasons(services: Timed): Promise<string[]> {
  return (await endedSeasons(services)).map(({ key }) => String(key.at(-1))).reverse();
}

export function seasonEndsAt(services: Timed): number {
  const { clock, settings } = services;
  let lastDay = clock.now();
  while (monthOf(lastDay + DAY, settings) === currentSeason(services)) lastDay += DAY;
  const end = nextDayAt(lastDay, settings);
  // A clock change can leave the month one more day.
  return monthOf(end, settings) === currentSeason(services) ? nextDayAt(end, settings) : end;
}

/** Gives the badges of each season that has ended, once. */
export async function closeSeasons(services: Timed): Promise<void> {
  const { kv, clock } = services;
  for (const season of (await endedSeasons(services)).filter(({ value }) => value.value === 0n)) {
    const month = String(season.key.at(-1));
    const commit = kv.atomic().check(season).set(season.key, new Deno.KvU64(1n));
    for (const { player, rank } of await topOf(kv, seasonTable(month))) {
      const [badge] = SEASON_BADGES.find(([, lowest]) => rank <= lowest) ?? [];
      if (badge) grantBadge(commit, player, badge, clock.now(), month);
    }
    await commit.commit();
  }
}

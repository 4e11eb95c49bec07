import { journeyOf } from "@/lib/adventure/progress.ts";
import type { Streak } from "@/lib/daily/streak.ts";
import { sum } from "@/lib/platform/list.ts";
import { keys } from "@/lib/solo/store.ts";
import type { Records } from "@/lib/survival/mode.ts";

/** How far a player has come in the solo modes. */
export interface SoloRecords {
  stages: number;
  stars: number;
  bestRun: number;
  bestStreak: number;
}

export async function soloRecordsOf(kv: Deno.Kv, player: string): Promise<SoloRecords> {
  const [{ stars }, [survival, daily]] = await Promise.all([
    journeyOf(kv, player),
    kv.getMany<[Records, Streak]>([
      keys.progress(player, "survival"),
      keys.progress(player, "daily"),
    ]),
  ]);
  return {
    stages: stars.length,
    stars: sum(stars),
    bestRun: survival.value?.mostRight ?? 0,
    bestStreak: daily.value?.best ?? 0,
  };
}

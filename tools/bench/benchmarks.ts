import { benchPick } from "./bank_pick.ts";
import { benchSearch } from "./bank_search.ts";
import { benchStart } from "./bank_start.ts";
import { benchGrowth } from "./growth.ts";
import { benchPage } from "./page.ts";
import { benchRanking } from "./ranking.ts";
import type { Measure, Trial } from "./result.ts";
import { benchReveal } from "./reveal.ts";
import { benchSoak } from "./soak.ts";
import { benchSolo } from "./solo.ts";

export type Benchmark = (trial: Trial) => Promise<Measure[]>;

/** In the order of the output. `--only` takes a name, or the part before its hyphen. */
export const BENCHMARKS: Record<string, Benchmark> = {
  "reveal-200": (trial) => benchReveal(trial, { rooms: 1, players: 200 }),
  "reveal-1000": (trial) => benchReveal(trial, { rooms: 1, players: 1000 }),
  "reveal-250x8": (trial) => benchReveal(trial, { rooms: 250, players: 8 }),
  "page": benchPage,
  "soak": benchSoak,
  "growth-players": (trial) => benchGrowth(trial, "players"),
  "growth-rooms": (trial) => benchGrowth(trial, "rooms"),
  "growth-history": (trial) => benchGrowth(trial, "history"),
  "start": benchStart,
  "pick": benchPick,
  "search": benchSearch,
  "solo": benchSolo,
  "ranking": benchRanking,
};

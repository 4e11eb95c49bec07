import { sum } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import type { Recency } from "./seen.ts";

/** How many a pick looks at, which keeps its cost flat however large a pool is. */
const MOST_LOOKS = 256;
/** A prime, so that stepping by it visits every item of any smaller pool once. */
const STRIDE = 1_000_003;

/** Picks for one game: never one fact twice, the unseen first, then the longest unseen. */
export class Picker {
  #taken = new Set<string>();

  constructor(private random: Random, private recency: Recency) {}

  /** Keeps facts that are already in the game from being picked. */
  exclude(facts: Iterable<string>): void {
    for (const fact of facts) this.#taken.add(fact);
  }

  /** One item from the pools taken together, or `null` when they have none left that suits. */
  pick<T extends { fact: string }>(
    pools: readonly (readonly T[])[],
    suits: (item: T) => boolean = () => true,
  ): T | null {
    const size = sum(pools.map(({ length }) => length));
    if (size === 0) return null;
    const start = this.random.int(size);
    let best: T | null = null;
    let bestRecency = Infinity;
    for (let look = 0; look < Math.min(size, MOST_LOOKS) && bestRecency > 0; look++) {
      const item = itemAt(pools, (start + look * STRIDE) % size);
      if (!item || this.#taken.has(item.fact)) continue;
      const recency = this.recency(item.fact);
      // `suits` comes last, since it may decode a wording.
      if (recency < bestRecency && suits(item)) [best, bestRecency] = [item, recency];
    }
    if (best) this.#taken.add(best.fact);
    return best;
  }
}

function itemAt<T>(pools: readonly (readonly T[])[], index: number): T | undefined {
  for (const pool of pools) {
    if (index < pool.length) return pool[index];
    index -= pool.length;
  }
}

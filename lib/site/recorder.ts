import type { Basics } from "@/lib/platform/basics.ts";
import { type Cancel, SECOND } from "@/lib/platform/clock.ts";
import { retrying } from "@/lib/platform/kv.ts";
import { runs } from "@/lib/platform/list.ts";
import { type Count, countKey } from "./counts.ts";
import { type Caller, MOST_CALLERS, recordCallers, withLater } from "./household.ts";

export const FLUSH_MS = 10 * SECOND;
const SUMS_PER_COMMIT = 200;

/** Gathers counts and sightings in memory and stores them later, so that no request waits. */
export class Recorder {
  #sums = new Map<string, { count: Count; amount: number }>();
  #seen = new Map<string, Caller>();
  #cancel: Cancel | null = null;
  #flushed: Promise<void> = Promise.resolve();
  #isClosed = false;

  constructor(private basics: Basics) {}

  count(count: Count, amount = 1): void {
    const name = count.join(" ");
    this.#sums.set(name, { count, amount: (this.#sums.get(name)?.amount ?? 0) + amount });
    this.#flushSoon();
  }

  saw(player: string, sighting: Caller): void {
    const earlier = this.#seen.get(player);
    if (!earlier && this.#seen.size >= MOST_CALLERS) return;
    this.#seen.set(player, withLater(earlier, sighting));
    this.#flushSoon();
  }

  /** Drops what is waiting about a player, and lets what is being written finish. */
  forget(player: string): Promise<void> {
    this.#seen.delete(player);
    return this.#flushed;
  }

  /** Resolves when all that was gathered so far is stored. A failure is logged. */
  flush(): Promise<void> {
    this.#cancel?.();
    this.#cancel = null;
    return this.#flushed = this.#flushed.then(() => this.#write())
      .catch((error) => this.basics.log.error("counts_not_stored", error));
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.flush();
  }

  #flushSoon(): void {
    if (!this.#isClosed) this.#cancel ??= this.basics.clock.after(FLUSH_MS, () => this.flush());
  }

  async #write(): Promise<void> {
    const { kv } = this.basics;
    for (const run of runs([...this.#sums], SUMS_PER_COMMIT)) {
      const commit = kv.atomic();
      for (const [, { count, amount }] of run) commit.sum(countKey(count), BigInt(amount));
      await retrying(() => commit.commit());
      // Taken off only once stored, so that a failed write is tried again with the next.
      for (const [name, { count, amount }] of run) {
        const left = (this.#sums.get(name)?.amount ?? 0) - amount;
        if (left > 0) this.#sums.set(name, { count, amount: left });
        else this.#sums.delete(name);
      }
    }
    const seen = this.#seen;
    this.#seen = new Map();
    await recordCallers(kv, seen);
  }
}

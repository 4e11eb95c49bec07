import { keys } from "@/lib/bank/store.ts";
import { HOUR, MINUTE } from "@/lib/platform/clock.ts";
import { memoByObject } from "@/lib/platform/memo.ts";

/** An account's answer hides a fact from everyone else for this long. */
export const LOCK_MS = 48 * HOUR;

const SWEEP_EVERY_MS = MINUTE;
const SWEEP_BATCH = 500;

/** What keeps a fact from other players. */
export interface Hold {
  /** It is on somebody's screen up to and including this moment. */
  reservedUntil: number;
  lockedUntil: number;
}

export const FREE: Hold = { reservedUntil: 0, lockedUntil: 0 };

/** A part of somebody else's commit. */
export interface Planned {
  apply(commit: Deno.AtomicOperation): void;
  /** To be called if the commit succeeds. */
  landed?(): void;
}

/**
 * KV decides who gets a fact. This remembers what it last said, so that a pick steps over held
 * facts in memory and reads only the one that it wants.
 */
export class Holds {
  #known = new Map<number, Hold>();
  #sweptAt = -Infinity;

  constructor(private kv: Deno.Kv) {}

  known(hash: number): Hold {
    return this.#known.get(hash) ?? FREE;
  }

  async read(hash: number): Promise<Deno.KvEntryMaybe<Hold>> {
    const entry = await this.kv.get<Hold>([...keys.holds(), hash]);
    if (entry.value) this.#known.set(hash, entry.value);
    else this.#known.delete(hash);
    return entry;
  }

  /** Learns what other processes hold, or what was held before a restart. At most once a minute. */
  async sweep(now: number): Promise<void> {
    if (now - this.#sweptAt < SWEEP_EVERY_MS) return;
    this.#sweptAt = now;
    const entries = this.kv.list<Hold>({ prefix: keys.holds() }, { batchSize: SWEEP_BATCH });
    for await (const { key, value } of entries) this.#known.set(Number(key.at(-1)), value);
  }

  /** Changes a hold, unless somebody else has changed it since it was read. */
  plan(entry: Deno.KvEntryMaybe<Hold>, change: Partial<Hold>): Planned {
    const hold = { ...entry.value ?? FREE, ...change };
    return {
      apply: (commit) => commit.check(entry).set(entry.key, hold, { expireIn: LOCK_MS + HOUR }),
      landed: () => this.#known.set(Number(entry.key.at(-1)), hold),
    };
  }
}

export const holdsIn = memoByObject((kv: Deno.Kv) => new Holds(kv));

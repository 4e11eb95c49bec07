import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { type Ban, keys } from "./store.ts";

/** How long another process may take to learn of a ban, or of its lifting. */
export const BAN_CACHE_MS = 10 * SECOND;

interface Copy {
  version: string | null;
  ends: ReadonlyMap<string, number>;
}

/** Who is banned, kept in memory so that a request reads nothing to find out. */
export class BanList {
  #copy: Copy = { version: null, ends: new Map() };
  #reading: Promise<Copy> = Promise.resolve(this.#copy);
  #staleAt = -Infinity;

  constructor(private store: Pick<Basics, "kv" | "clock">) {}

  async refusalFor(player: string | null): Promise<Refusal | undefined> {
    const now = this.store.clock.now();
    if (now >= this.#staleAt) {
      this.#staleAt = now + BAN_CACHE_MS;
      this.#reading = this.#read();
    }
    const until = (await this.#reading).ends.get(player ?? "") ?? 0;
    return until > now ? refuse("banned") : undefined;
  }

  /** Has the next question read the store. */
  expire(): void {
    this.#staleAt = -Infinity;
  }

  async #read(): Promise<Copy> {
    const { kv } = this.store;
    try {
      const { versionstamp: version } = await kv.get(keys.changed());
      if (version === this.#copy.version) return this.#copy;
      const ends = new Map<string, number>();
      for await (const { key, value } of kv.list<Ban>({ prefix: keys.bans() })) {
        ends.set(String(key.at(-1)), value.until);
      }
      return this.#copy = { version, ends };
    } catch {
      // A store that is down must not also take down the pages that need none.
      return this.#copy;
    }
  }
}

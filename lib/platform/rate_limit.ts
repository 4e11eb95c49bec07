import { type Clock, MINUTE } from "./clock.ts";

export interface Rate {
  /** How many may come at once. */
  burst: number;
  perMinute: number;
}

export const MOST_KEYS = 50_000;

/** A token bucket for each key, in this process's memory. */
export class RateLimit {
  #buckets = new Map<string, { tokens: number; at: number }>();

  constructor(private clock: Clock, private rate: Rate) {}

  /** Whether `key` has any allowance left. Uses none of it. */
  allows(key: string): boolean {
    return this.#tokens(key) >= 1;
  }

  /** Uses one, if there is one. */
  take(key: string): boolean {
    const tokens = this.#tokens(key);
    if (tokens < 1) return false;
    const bucket = this.#buckets.get(key);
    if (bucket) {
      bucket.tokens = tokens - 1;
      bucket.at = this.clock.now();
      return true;
    }
    // Forgetting everybody errs on the side of letting people play.
    if (this.#buckets.size >= MOST_KEYS) this.#buckets.clear();
    this.#buckets.set(key, { tokens: tokens - 1, at: this.clock.now() });
    return true;
  }

  #tokens(key: string): number {
    const { burst, perMinute } = this.rate;
    const bucket = this.#buckets.get(key);
    if (!bucket) return burst;
    return Math.min(burst, bucket.tokens + perMinute * (this.clock.now() - bucket.at) / MINUTE);
  }
}

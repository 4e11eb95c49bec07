import type { Basics } from "./basics.ts";

type Store = Pick<Basics, "kv" | "clock">;

/** KV still serves a key for a while after it expires, so the value carries the moment too. */
interface Cached<T> {
  value: T;
  expiresAt: number;
}

export async function readCached<T>({ kv, clock }: Store, key: Deno.KvKey): Promise<T | undefined> {
  const { value: cached } = await kv.get<Cached<T>>(key);
  return cached && cached.expiresAt > clock.now() ? cached.value : undefined;
}

export async function writeCached<T>(
  { kv, clock }: Store,
  key: Deno.KvKey,
  value: T,
  lifeMs: number,
): Promise<void> {
  const cached: Cached<T> = { value, expiresAt: clock.now() + lifeMs };
  await kv.set(key, cached, { expireIn: lifeMs });
}

/** Lets callers who want the same thing at the same time share one piece of work. */
export class SharedWork<T> {
  #running = new Map<string, Promise<T>>();

  join(key: string, work: () => Promise<T>): Promise<T> {
    const running = this.#running.get(key) ?? work().finally(() => this.#running.delete(key));
    this.#running.set(key, running);
    return running;
  }
}

// A remote KV retries a failing server for ever, which would leave every request hanging.
import { type Wrapper, wrapWrites } from "./kv_writes.ts";

export class StoreTooSlow extends Error {}

/** Rejects if `work` has not settled in time. The work goes on, so a commit may still land. */
export function within<T>(deadlineMs: number, work: Promise<T>): Promise<T> {
  const { promise, reject } = Promise.withResolvers<T>();
  const giveUp = (): void => reject(new StoreTooSlow(`no answer from KV in ${deadlineMs} ms`));
  const timer = setTimeout(giveUp, deadlineMs);
  return Promise.race([work, promise]).finally(() => clearTimeout(timer));
}

/** Gives a store's calls a deadline, in place. A watch is meant to last, and gets none. */
export function withDeadline(kv: Deno.Kv, deadlineMs: number): Deno.Kv {
  const limited: Wrapper = (call) => (...given) => within(deadlineMs, call(...given));
  const list = kv.list.bind(kv);
  return Object.assign(wrapWrites(kv, limited), {
    get: limited(kv.get.bind(kv)),
    getMany: limited(kv.getMany.bind(kv)),
    list(...given: Parameters<Deno.Kv["list"]>): Deno.KvListIterator<unknown> {
      const entries = list(...given);
      return Object.assign(entries, { next: limited(entries.next.bind(entries)) });
    },
  });
}

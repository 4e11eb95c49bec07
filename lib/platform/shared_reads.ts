import { setImmediate } from "node:timers";
import { getAll } from "./kv.ts";
import { at } from "./list.ts";

interface Gathering {
  keys: Deno.KvKey[];
  entries: Promise<Deno.KvEntryMaybe<unknown>[]>;
}

const gatherings = new WeakMap<Deno.Kv, Gathering>();

function gather(kv: Deno.Kv): Gathering {
  const keys: Deno.KvKey[] = [];
  const entries = new Promise((resolve) => setImmediate(resolve)).then(() => {
    gatherings.delete(kv);
    return getAll(kv, keys);
  });
  gatherings.set(kv, { keys, entries });
  return { keys, entries };
}

/**
 * `kv.get` for what nearly every request reads. Those asked for in one turn of the event loop share
 * a call, which costs about as much for ten keys as for one. Each is read after it was asked for.
 */
export async function getWithOthers<T>(
  kv: Deno.Kv,
  key: Deno.KvKey,
): Promise<Deno.KvEntryMaybe<T>> {
  const { keys, entries } = gatherings.get(kv) ?? gather(kv);
  const place = keys.push(key) - 1;
  return at(await entries, place) as Deno.KvEntryMaybe<T>;
}

import { setImmediate } from "node:timers/promises";

const LONGEST_RUN_MS = 10;

/** Maps a list, letting other requests in whenever the work has run for a while. */
export async function mapBreathing<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let since = performance.now();
  for (const item of items) {
    results.push(work(item));
    if (performance.now() - since < LONGEST_RUN_MS) continue;
    await setImmediate();
    since = performance.now();
  }
  return results;
}

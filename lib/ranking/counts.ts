// Counts a table's scores in a tree of fixed depth, so that a place costs the same few reads
// however many players stand above it. Counters change by `sum`, so players never conflict.
import { range, sum } from "@/lib/platform/list.ts";
import { keys } from "./store.ts";

const BRANCHES = 8;
/** Tells apart scores up to 8⁸, or 167,772 points; any above that share the top bucket. */
const LEVELS = 8;
const TOP_SCORE = BRANCHES ** LEVELS - 1;
/** `sum` takes no negative number, but wraps. */
const MINUS_ONE = 2n ** 64n - 1n;

function bucketOf(score: number | null, level: number): number | null {
  return score === null ? null : Math.floor(Math.min(score, TOP_SCORE) / BRANCHES ** level);
}

/** Moves one score in the counts. `null` is out of the table. */
export function recount(
  commit: Deno.AtomicOperation,
  table: string,
  from: number | null,
  to: number | null,
): void {
  for (const level of range(LEVELS)) {
    const [left, entered] = [bucketOf(from, level), bucketOf(to, level)];
    if (left === entered) return;
    if (left !== null) commit.sum([...keys.counts(table, level), left], MINUS_ONE);
    if (entered !== null) commit.sum([...keys.counts(table, level), entered], 1n);
  }
}

/** One more than the number of listed scores above this one, so that ties share a place. */
export async function placeOf(kv: Deno.Kv, table: string, score: number): Promise<number> {
  const above = await Promise.all(
    range(LEVELS).map((level) => {
      const [prefix, bucket] = [keys.counts(table, level), bucketOf(score, level) ?? 0];
      const end = bucket - bucket % BRANCHES + BRANCHES;
      const siblings = kv.list<Deno.KvU64>({
        start: [...prefix, bucket + 1],
        end: [...prefix, end],
      });
      return Array.fromAsync(siblings, ({ value }) => Number(value.value));
    }),
  );
  return 1 + sum(above.flat());
}

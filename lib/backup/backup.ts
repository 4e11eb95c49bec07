import { dirname, join } from "node:path";
import { MINUTE } from "@/lib/platform/clock.ts";
import { storedFormat } from "@/lib/platform/format.ts";
import { inWorker, TOO_SLOW } from "@/lib/platform/worker.ts";
import { type Entry, writeArchive } from "./archive.ts";
import { SNAPSHOT_PREFIX } from "./leftovers.ts";
import type { SnapshotOrder } from "./snapshot_job.ts";

/** The most that KV reads as of one instant. */
const PAGE = 500;
const SNAPSHOT_DEADLINE_MS = 30 * MINUTE;

export interface Source {
  kv: Deno.Kv;
  /** The store's file. `null` for a remote store, which has no snapshots. */
  kvFile: string | null;
}

/** `total` is not known for a remote store. */
export type Progress = (done: number, total: number | null) => void;

function isOfOneRecord({ key: one }: Entry, { key: other }: Entry): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

/** Every entry. A page ends between records, so that a room's parts are read together. */
async function* pagesOf(kv: Deno.Kv): AsyncGenerator<Entry[]> {
  let start: Deno.KvKey | undefined;
  do {
    const list = kv.list({ prefix: [], ...start && { start } }, { limit: PAGE, batchSize: PAGE });
    const page = await Array.fromAsync(list);
    const last = page.length === PAGE ? page.at(-1) : undefined;
    const end = last ? page.findIndex((entry) => isOfOneRecord(entry, last)) || PAGE - 1 : PAGE;
    start = page[end]?.key;
    yield page.slice(0, end);
  } while (start);
}

async function* archiveOf(
  kv: Deno.Kv,
  { at, isSnapshot }: { at: number; isSnapshot: boolean },
  progress?: Progress,
): AsyncGenerator<Uint8Array> {
  let [done, total] = [0, 0];
  const isCounted = isSnapshot && progress !== undefined;
  if (isCounted) { for await (const page of pagesOf(kv)) total += page.length; }
  async function* reported(): AsyncGenerator<Entry[]> {
    for await (const page of pagesOf(kv)) {
      yield page;
      progress?.(done += page.length, isCounted ? total : null);
    }
  }
  yield* writeArchive({ format: await storedFormat(kv) ?? 1, at, isSnapshot }, reported());
}

/** The bytes of a backup of everything stored. Others may write meanwhile. */
export async function* backUp(
  { kv, kvFile }: Source,
  at: number,
  progress?: Progress,
): AsyncGenerator<Uint8Array> {
  if (!kvFile) return yield* archiveOf(kv, { at, isSnapshot: false }, progress);
  // Beside the store, since a temporary folder may be in memory or open to other users.
  const folder = await Deno.makeTempDir({ dir: dirname(kvFile), prefix: SNAPSHOT_PREFIX });
  try {
    const order: SnapshotOrder = { from: kvFile, to: join(folder, "lamma.kv") };
    const job = import.meta.resolve("./snapshot_job.ts");
    if (await inWorker(job, order, SNAPSHOT_DEADLINE_MS) === TOO_SLOW) {
      throw new Error("copying the store took too long");
    }
    using copy = await Deno.openKv(order.to);
    yield* archiveOf(copy, { at, isSnapshot: true }, progress);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

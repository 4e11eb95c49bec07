import { setImmediate } from "node:timers";
import { sum } from "@/lib/platform/list.ts";
import type { RoomWrite } from "./store.ts";

// Within KV's 100 checks, 1,000 mutations and 819,200 bytes a commit.
const MOST_ROOMS = 50;
const MOST_BYTES = 700_000;
/** One being written and one ready behind it. More would only queue up as many small commits. */
const MOST_FLUSHES = 2;

interface Waiting {
  write: RoomWrite;
  resolve(versionstamp: string | null): void;
  reject(error: unknown): void;
}

function sizeOf({ write }: Waiting): number {
  return sum(write.chunks.map(({ bytes }) => bytes?.length ?? 0));
}

function batchesOf(all: Waiting[]): Waiting[][] {
  const batches: Waiting[][] = [];
  const rooms = new Set<string>();
  let bytes = 0;
  for (const waiting of all) {
    const last = batches.at(-1);
    const room = waiting.write.check.key.join();
    // In one commit, two writes to a room would both pass its check, and the first would be lost.
    const isRepeat = rooms.has(room);
    rooms.add(room);
    bytes += sizeOf(waiting);
    if (last && !isRepeat && last.length < MOST_ROOMS && bytes <= MOST_BYTES) last.push(waiting);
    else {
      batches.push([waiting]);
      bytes = sizeOf(waiting);
    }
  }
  return batches;
}

/** Lets rooms share a commit: those that change in one turn, or while the store is busy. */
export class Committer {
  #waiting: Waiting[] = [];
  #flushes = 0;

  constructor(private kv: Deno.Kv) {}

  /** Resolves to the new versionstamp, or to `null` if the room had changed meanwhile. */
  commit(write: RoomWrite): Promise<string | null> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ write, resolve, reject }) === 1) setImmediate(() => this.#flush());
    });
  }

  async #flush(): Promise<void> {
    if (this.#flushes === MOST_FLUSHES || this.#waiting.length === 0) return;
    this.#flushes++;
    await Promise.all(batchesOf(this.#waiting.splice(0)).map((batch) => this.#send(batch)));
    this.#flushes--;
    if (this.#waiting.length > 0) setImmediate(() => this.#flush());
  }

  async #send(batch: Waiting[]): Promise<void> {
    try {
      const commit = this.kv.atomic();
      for (const { write: { check, chunks, expireIn } } of batch) {
        commit.check(check);
        for (const { key, bytes } of chunks) {
          if (bytes) commit.set(key, bytes, { expireIn });
          else commit.delete(key);
        }
      }
      const result = await commit.commit();
      if (result.ok) return batch.forEach(({ resolve }) => resolve(result.versionstamp));
      if (batch.length === 1) return batch[0]?.resolve(null);
    } catch (error) {
      if (batch.length === 1) return batch[0]?.reject(error);
    }
    // One room's conflict or fault must not fail its neighbours.
    for (const waiting of batch) this.#send([waiting]);
  }
}

import { setImmediate } from "node:timers";
import type { RoomWrite } from "./store.ts";

// Within KV's 100 checks, 1,000 mutations and 819,200 bytes a commit.
const MOST_ROOMS = 50;
const MOST_BYTES = 700_000;

interface Waiting {
  write: RoomWrite;
  resolve(versionstamp: string | null): void;
  reject(error: unknown): void;
}

function sizeOf({ write }: Waiting): number {
  return write.chunks.reduce((size, { bytes }) => size + (bytes?.length ?? 0), 0);
}

/** Lets the rooms that change in one turn of the event loop share a commit. */
export class Committer {
  #waiting: Waiting[] = [];

  constructor(private kv: Deno.Kv) {}

  /** Resolves to the new versionstamp, or to `null` if the room had changed meanwhile. */
  commit(write: RoomWrite): Promise<string | null> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ write, resolve, reject }) === 1) setImmediate(() => this.#flush());
    });
  }

  #flush(): void {
    let batch: Waiting[] = [];
    let bytes = 0;
    for (const waiting of this.#waiting.splice(0)) {
      bytes += sizeOf(waiting);
      if (batch.length === MOST_ROOMS || (batch.length > 0 && bytes > MOST_BYTES)) {
        this.#send(batch);
        [batch, bytes] = [[], sizeOf(waiting)];
      }
      batch.push(waiting);
    }
    this.#send(batch);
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

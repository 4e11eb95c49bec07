import { join } from "node:path";
import { withDeadline } from "./kv_deadline.ts";
import { wrapWrites } from "./kv_writes.ts";
import { range, runs, sum } from "./list.ts";
import { hasRemoteKv, type Settings, StartError } from "./settings.ts";

/** Below KV's 65,536 bytes a value, with room for its own framing. */
const CHUNK_BYTES = 60_000;
const KEYS_PER_READ = 10;
const KEYS_PER_DELETE = 200;
const MOST_ATTEMPTS = 200;
const LOCKED_WAIT_MS = 5;

/** `null` for a remote store. */
export function kvFileOf(settings: Settings): string | null {
  return hasRemoteKv(settings) ? null : join(settings.LAMMA_DATA, "lamma.kv");
}

async function openRemoteKv({ LAMMA_KV_URL, LAMMA_KV_DEADLINE_MS }: Settings): Promise<Deno.Kv> {
  try {
    // With no address, this opens the database that Deno Deploy has assigned.
    const kv = withDeadline(await Deno.openKv(LAMMA_KV_URL), LAMMA_KV_DEADLINE_MS);
    await kv.get(["meta"]);
    return kv;
  } catch (cause) {
    throw new StartError(
      `LAMMA_KV_URL and DENO_KV_ACCESS_TOKEN must lead to a KV Connect server; on Deno Deploy, assign a KV database (${cause})`,
    );
  }
}

/** Has a store's writes wait for another process that holds its file, in place. */
function waitingForLocks(kv: Deno.Kv): Deno.Kv {
  return wrapWrites(kv, (write) => (...given) => retrying(() => write(...given)));
}

export async function openKv(settings: Settings): Promise<Deno.Kv> {
  const file = kvFileOf(settings);
  if (!file) return openRemoteKv(settings);
  try {
    await Deno.mkdir(settings.LAMMA_DATA, { recursive: true });
    return waitingForLocks(await Deno.openKv(file));
  } catch (cause) {
    throw new StartError(`LAMMA_DATA must be a folder that can be written to (${cause})`);
  }
}

/** What an attempt returns when its version check failed. */
export const CONFLICT = Symbol("conflict");

/** A file that another process is writing can refuse a commit outright. Nothing was written. */
async function waitIfLocked(error: unknown): Promise<typeof CONFLICT> {
  if (!(error instanceof Error && error.message.includes("database is locked"))) throw error;
  await new Promise((resolve) => setTimeout(resolve, LOCKED_WAIT_MS));
  return CONFLICT;
}

/** Repeats a read-then-commit until it is not beaten by another writer. */
export async function retrying<T>(attempt: () => Promise<T | typeof CONFLICT>): Promise<T> {
  for (let tries = 0; tries < MOST_ATTEMPTS; tries++) {
    const outcome = await attempt().catch(waitIfLocked);
    if (outcome !== CONFLICT) return outcome;
  }
  throw new Error(`a commit lost ${MOST_ATTEMPTS} times in a row`);
}

/** `getMany` for any number of keys. */
export async function getAll<T>(kv: Deno.Kv, keys: Deno.KvKey[]): Promise<Deno.KvEntryMaybe<T>[]> {
  return (await Promise.all(runs(keys, KEYS_PER_READ).map((run) => kv.getMany<T[]>(run)))).flat();
}

/** Cuts bytes into values that KV accepts. */
export function toChunks(bytes: Uint8Array): Uint8Array[] {
  if (bytes.length <= CHUNK_BYTES) return [bytes];
  return range(Math.ceil(bytes.length / CHUNK_BYTES))
    .map((index) => bytes.slice(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES));
}

export function fromChunks(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(sum(chunks.map(({ length }) => length)));
  chunks.forEach((chunk, index) => bytes.set(chunk, index * CHUNK_BYTES));
  return bytes;
}

/** Adds bytes to a commit, as numbered chunks under `prefix`. */
export function setChunks(
  commit: Deno.AtomicOperation,
  prefix: Deno.KvKey,
  bytes: Uint8Array,
  expireIn?: number,
): Deno.AtomicOperation {
  toChunks(bytes).forEach((chunk, index) => commit.set([...prefix, index], chunk, { expireIn }));
  return commit;
}

/** The bytes under `prefix`, or `null` if it has no chunks. */
export async function readChunks(
  kv: Deno.Kv,
  prefix: Deno.KvKey,
): Promise<Uint8Array<ArrayBuffer> | null> {
  const chunks = await Array.fromAsync(kv.list<Uint8Array>({ prefix }), ({ value }) => value);
  return chunks.length > 0 ? fromChunks(chunks) : null;
}

/** The entry at a key, if there is one, then every entry under it. */
export async function* entriesAt(
  kv: Deno.Kv,
  key: Deno.KvKey,
): AsyncGenerator<Deno.KvEntry<unknown>> {
  const own = await kv.get(key);
  if (own.versionstamp !== null) yield own;
  yield* kv.list({ prefix: key });
}

/** Deletes every key in a range, in as many commits as it takes. The first of them is `commit`. */
export async function deleteUnder(
  kv: Deno.Kv,
  selector: Deno.KvListSelector,
  commit = kv.atomic(),
): Promise<void> {
  for (;; commit = kv.atomic()) {
    const batch = await Array.fromAsync(kv.list(selector, { limit: KEYS_PER_DELETE }));
    for (const { key } of batch) commit.delete(key);
    await commit.commit();
    if (batch.length < KEYS_PER_DELETE) return;
  }
}

/** Deletes a key and all that is under it. */
export function deleteAt(kv: Deno.Kv, key: Deno.KvKey): Promise<void> {
  return deleteUnder(kv, { prefix: key }, kv.atomic().delete(key));
}

import { serialize } from "node:v8";
import { rebuildBalances } from "@/lib/ledger/rebuild.ts";
import { CURRENT_FORMAT, ensureFormat, FORMAT_KEY, RESTORING_KEY } from "@/lib/platform/format.ts";
import { deleteUnder } from "@/lib/platform/kv.ts";
import { StartError } from "@/lib/platform/settings.ts";
import { rebuildRankings } from "@/lib/ranking/member.ts";
import { ArchiveReader, DamagedBackup, type Entry, type Header } from "./archive.ts";
import { lifetimeOf } from "./lifetimes.ts";

/** Within one commit's 1,000 mutations, 80 KB of keys and 800 KB in all. */
const COMMIT = { keyBytes: 60_000, bytes: 600_000 };

/** Told how many of the file's bytes have been read. */
type Reading = (bytes: number) => void;

/** Reads a whole backup and changes nothing. Throws a `StartError` if it cannot be restored. */
export async function checkBackup(path: string, reading?: Reading): Promise<Header> {
  using file = await Deno.open(path);
  const reader = new ArchiveReader(file);
  try {
    const header = await reader.header();
    for await (const _ of reader.pages()) reading?.(reader.bytesRead);
    if (header.format <= CURRENT_FORMAT) return header;
    throw new StartError(
      `The backup has format ${header.format}; this Lamma reads up to ${CURRENT_FORMAT}.`,
    );
  } catch (error) {
    if (!(error instanceof DamagedBackup)) throw error;
    throw new StartError(`The file cannot be restored: ${error.message}.`);
  }
}

/** Marks an empty store as being restored, so that no server starts on half of the data. */
async function claim(kv: Deno.Kv): Promise<void> {
  const first = await Array.fromAsync(kv.list({ prefix: [] }, { limit: 2 }));
  const isEmpty = first.every(({ key }) => key[0] === FORMAT_KEY[0]);
  if (!isEmpty && (await kv.get(RESTORING_KEY)).value === null) {
    throw new StartError(
      "The store is not empty. Restore into a new LAMMA_DATA folder or database.",
    );
  }
  await kv.set(RESTORING_KEY, true);
  // What a restore that was cut short left behind.
  await deleteUnder(kv, { start: [""], end: FORMAT_KEY.slice(0, 1) });
  await deleteUnder(kv, { start: [`${FORMAT_KEY[0]}\0`], end: [true] });
}

async function store(kv: Deno.Kv, page: Entry[]): Promise<void> {
  let [commit, keyBytes, bytes] = [kv.atomic(), 0, 0];
  for (const { key, value } of page) {
    const keySize = serialize(key).length + 8 * key.length;
    const size = keySize + (value instanceof Deno.KvU64 ? 8 : serialize(value).length);
    if (keyBytes + keySize > COMMIT.keyBytes || bytes + size > COMMIT.bytes) {
      await commit.commit();
      [commit, keyBytes, bytes] = [kv.atomic(), 0, 0];
    }
    commit.set(key, value, { expireIn: lifetimeOf(key, value) });
    keyBytes += keySize;
    bytes += size;
  }
  await commit.commit();
}

/** Fills an empty store from a backup that `checkBackup` has passed. Returns the count of entries. */
export async function restore(kv: Deno.Kv, path: string, reading?: Reading): Promise<number> {
  using file = await Deno.open(path);
  const reader = new ArchiveReader(file);
  const { format, isSnapshot } = await reader.header();
  await claim(kv);
  let count = 0;
  for await (const page of reader.pages()) {
    await store(kv, page);
    count += page.length;
    reading?.(reader.bytesRead);
  }
  await kv.set(FORMAT_KEY, format);
  await ensureFormat(kv);
  if (!isSnapshot) {
    await rebuildBalances(kv);
    await rebuildRankings(kv);
  }
  await kv.delete(RESTORING_KEY);
  return count;
}

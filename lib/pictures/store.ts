import { DAY } from "@/lib/platform/clock.ts";
import { readChunks, setChunks } from "@/lib/platform/kv.ts";
import type { Bytes } from "@/lib/platform/remote.ts";
import { newSecret } from "@/lib/platform/secret.ts";

export const FOUND_KEPT_MS = 14 * DAY;
/** A file outlives its cache entry, for a round that was dealt at the last moment. */
const FILE_KEPT_MS = FOUND_KEPT_MS + 2 * DAY;

export const keys = {
  found: (search: string): Deno.KvKey => ["found_picture", search],
  miss: (search: string, source: string): Deno.KvKey => ["picture_miss", search, source],
  /** `[…, index]` for each chunk. */
  file: (id: string): Deno.KvKey => ["found_picture_file", id],
};

/** Stores a picture under a random path, which tells nothing and cannot be guessed. */
export async function savePicture(kv: Deno.Kv, bytes: Bytes): Promise<string> {
  const id = newSecret();
  await setChunks(kv.atomic(), keys.file(id), bytes, FILE_KEPT_MS).commit();
  return `/pictures/${id}`;
}

export async function loadPicture(kv: Deno.Kv, id: string): Promise<Bytes | null> {
  return /^[\w-]{24}$/.test(id) ? await readChunks(kv, keys.file(id)) : null;
}

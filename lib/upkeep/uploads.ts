// A picture is stored before its question and deleted after it, so a crash can leave one behind.
import { keys } from "@/lib/bank/store.ts";
import { isOwnId } from "@/lib/bank/stored.ts";
import { keys as contentKeys } from "@/lib/content/store.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { deleteAt } from "@/lib/platform/kv.ts";
import { memoByKey } from "@/lib/platform/memo.ts";

/** Far longer than a picture waits in a form or in an import. */
export const UNUSED_KEPT_MS = 7 * DAY;
const LIST_OPTIONS = { batchSize: 500 };

/** Looks in every field, so that a picture in a change that waits for review counts too. */
function uploadIdsIn(value: unknown): string[] {
  return [...JSON.stringify(value).matchAll(/(?<=\/uploads\/)[\w-]+/g)].map(([id]) => id);
}

/** The uploads of every question and earlier version. Questions of a deleted category go. */
async function uploadsInUse(kv: Deno.Kv): Promise<Set<string>> {
  const used = new Set<string>();
  const isDeleted = memoByKey(async (category: string) =>
    isOwnId(category) && (await kv.get(keys.ownCategory(category))).value === null
  );
  for await (const { key, value } of kv.list({ prefix: keys.questions() }, LIST_OPTIONS)) {
    if (await isDeleted(String(key[1]))) await kv.delete(key);
    else for (const id of uploadIdsIn(value)) used.add(id);
  }
  for await (const { value } of kv.list({ prefix: contentKeys.allVersions() }, LIST_OPTIONS)) {
    for (const id of uploadIdsIn(value)) used.add(id);
  }
  return used;
}

/** Reads one chunk of each, since KV lists no keys without their values. */
async function* storedUploads(kv: Deno.Kv): AsyncGenerator<string> {
  for (let id = "";;) {
    const rest = { prefix: keys.uploads(), start: [...keys.upload(id), Infinity] };
    const [next] = await Array.fromAsync(kv.list(rest, { limit: 1 }));
    if (!next) return;
    yield id = String(next.key[1]);
  }
}

/** Deletes the uploads that nothing showed at an earlier sweep, and that nothing shows now. */
export async function sweepUploads({ kv, clock }: Basics): Promise<void> {
  const prefix = keys.unusedUploads();
  const marks = await Array.fromAsync(kv.list<number>({ prefix }, LIST_OPTIONS));
  const unusedSince = new Map(marks.map(({ key, value }) => [String(key.at(-1)), value]));
  const used = await uploadsInUse(kv);
  for await (const id of storedUploads(kv)) {
    if (used.has(id)) continue;
    const since = unusedSince.get(id);
    if (since === undefined) await kv.set([...prefix, id], clock.now());
    else if (clock.now() - since >= UNUSED_KEPT_MS) await deleteAt(kv, keys.upload(id));
    else unusedSince.delete(id);
  }
  for (const id of unusedSince.keys()) await kv.delete([...prefix, id]);
}

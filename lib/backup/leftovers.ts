import { dirname, join } from "node:path";
import { type Clock, DAY } from "@/lib/platform/clock.ts";

/** Names the folder, beside the store, that holds a backup's copy of it. */
export const SNAPSHOT_PREFIX = "snapshot-";
/** Ours end in random hexadecimal digits. One that an operator named by a date is left alone. */
const SNAPSHOT_FOLDER = new RegExp(`^${SNAPSHOT_PREFIX}(?=.*[a-f])[0-9a-f]{8,16}$`);

/** Removes the copies of backups that were killed more than a day ago. */
export async function sweepSnapshots(
  { kvFile, clock }: { kvFile: string | null; clock: Clock },
): Promise<void> {
  if (!kvFile) return;
  for await (const { name, isDirectory } of Deno.readDir(dirname(kvFile))) {
    if (!isDirectory || !SNAPSHOT_FOLDER.test(name)) continue;
    const folder = join(dirname(kvFile), name);
    const { mtime } = await Deno.stat(folder);
    if (mtime && clock.now() - mtime.getTime() > DAY) {
      await Deno.remove(folder, { recursive: true });
    }
  }
}

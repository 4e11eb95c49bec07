import { existsSync } from "node:fs";
import { ensureFormat, refuseHalfRestored } from "@/lib/platform/format.ts";
import { openKv } from "@/lib/platform/kv.ts";
import { hasRemoteKv, type Settings } from "@/lib/platform/settings.ts";

export async function openStore(settings: Settings): Promise<Deno.Kv> {
  const kv = await openKv(settings);
  await refuseHalfRestored(kv);
  await ensureFormat(kv);
  return kv;
}

/** For a command that only reads, and so should make no data folder. */
export async function openStoreIfAny(settings: Settings): Promise<Deno.Kv | undefined> {
  const exists = hasRemoteKv(settings) || existsSync(settings.LAMMA_DATA);
  return exists ? await openStore(settings) : undefined;
}

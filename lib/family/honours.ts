import { getAll } from "@/lib/platform/kv.ts";
import { mayBeRanked, type Profile } from "@/lib/players/profile.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import { keys } from "./store.ts";

const SHOWN = 100;

export function addHonour(commit: Deno.AtomicOperation, player: string, now: number): void {
  commit.set([...keys.honours(), now, player], true).set(keys.honouredAt(player), now);
}

export async function removeHonour(kv: Deno.Kv, player: string): Promise<void> {
  const { value: at } = await kv.get<number>(keys.honouredAt(player));
  if (at !== null) await kv.delete([...keys.honours(), at, player]);
}

/** The account names of the latest to grow up here. It has no dates, which would tell their ages. */
export async function honourBoard(kv: Deno.Kv, now: number): Promise<string[]> {
  const rows = kv.list({ prefix: keys.honours() }, { reverse: true, limit: SHOWN });
  const profileKeys = await Array.fromAsync(
    rows,
    ({ key }) => playerKeys.profile(String(key.at(-1))),
  );
  return (await getAll<Profile>(kv, profileKeys))
    .flatMap(({ value }) => value && mayBeRanked(value, now) ? [value.name] : []);
}

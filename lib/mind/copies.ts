import { getAll } from "@/lib/platform/kv.ts";
import type { MindGame } from "./game.ts";
import { keys } from "./store.ts";

export function copyKey(player: string, { id }: MindGame): Deno.KvKey {
  return [...keys.progress(player), id];
}

/** The merge of some players' stored copies of a game. */
export async function mergedCopies<Progress>(
  kv: Deno.Kv,
  players: string[],
  game: MindGame<Progress>,
): Promise<Progress> {
  const copies = await getAll<Progress>(kv, players.map((player) => copyKey(player, game)));
  return copies.reduce((sum, { value }) => value ? game.merge(sum, value) : sum, game.empty);
}

/** Adds to a commit the merging of `progress` into a player's own copy. */
export async function planMerge<Progress>(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  player: string,
  game: MindGame<Progress>,
  progress: Progress,
): Promise<void> {
  const own = await kv.get<Progress>(copyKey(player, game));
  commit.check(own).set(own.key, game.merge(own.value ?? game.empty, progress));
}

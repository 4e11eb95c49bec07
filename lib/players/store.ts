export const keys = {
  profiles: (): Deno.KvKey => ["profile"],
  /** A `Profile`. A guest has none. */
  profile: (player: string): Deno.KvKey => [...keys.profiles(), player],
  /** Under this: `[…, term, player]` for each way into an account's name. */
  search: (): Deno.KvKey => ["name_search"],
  searchIsWhole: (): Deno.KvKey => ["name_search_whole"],
  /** A `Device`, by the fingerprint of its token. */
  device: (id: string): Deno.KvKey => ["device", id],
  /** The ids of a player's devices. */
  devicesOf: (player: string): Deno.KvKey => ["devices_of", player],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.profile(player), keys.devicesOf(player)];
}

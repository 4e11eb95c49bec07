export const keys = {
  /** A `Profile`. A guest has none. */
  profile: (player: string): Deno.KvKey => ["profile", player],
  /** A `Device`, by the fingerprint of its token. */
  device: (id: string): Deno.KvKey => ["device", id],
  /** The ids of a player's devices. */
  devicesOf: (player: string): Deno.KvKey => ["devices_of", player],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.profile(player), keys.devicesOf(player)];
}

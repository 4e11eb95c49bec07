export const keys = {
  /** A `Profile`. A guest has none. */
  profile: (player: string): Deno.KvKey => ["profile", player],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.profile(player)];
}

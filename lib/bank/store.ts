export const keys = {
  /** The facts that a player has met in one deck: a `Uint32Array` of hashes, oldest first. */
  seen: (player: string, deck: string): Deno.KvKey => ["seen", player, deck],
};

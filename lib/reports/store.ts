export const keys = {
  /** Under this, by question and then by a random id: a `Report`. It does not name its sender. */
  reports: (): Deno.KvKey => ["report"],
  /** Set once a player has reported a question. */
  reported: (player: string, question: string): Deno.KvKey => ["reported", player, question],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [["reported", player]];
}

export const keys = {
  /** One key for each copy bought: `[…, help, copy]`. */
  ownedHelps: (player: string): Deno.KvKey => ["owned_help", player],
  /** A card that has paid its shop point, by its event in the ledger. */
  paidCard: (event: string): Deno.KvKey => ["board_paid_card", event],
  roundLink: (id: string): Deno.KvKey => ["round_link", id],
  result: (id: string): Deno.KvKey => ["board_result", id],
  /** A host's finished rounds, oldest first: `[…, finishedAt, id]`. */
  history: (player: string): Deno.KvKey => ["board_history", player],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.ownedHelps(player), keys.history(player)];
}

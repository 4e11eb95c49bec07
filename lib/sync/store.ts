export const keys = {
  /** Under it, by id: the result of each item that was applied. */
  receipts: (player: string): Deno.KvKey => ["sync_receipt", player],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.receipts(player)];
}

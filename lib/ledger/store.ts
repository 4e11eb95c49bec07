export const keys = {
  balances: (): Deno.KvKey => ["balance"],
  ledgers: (): Deno.KvKey => ["ledger"],
  balance: (player: string, account: string): Deno.KvKey => ["balance", player, account],
  entries: (player: string, account: string): Deno.KvKey => ["ledger", player, account],
  paidEvent: (player: string, event: string): Deno.KvKey => ["ledger_event", player, event],
};

export interface StoredBalance {
  amount: number;
  /** How many entries made it; also the number of the next one. */
  entries: number;
}

export function ownedBy(player: string): Deno.KvKey[] {
  return [["balance", player], ["ledger", player], ["ledger_event", player]];
}

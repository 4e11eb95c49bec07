import type { Timed } from "@/lib/ranking/tables.ts";
import { post } from "./ledger.ts";
import { keys, type StoredBalance } from "./store.ts";

export const STARTING_COINS = 200;
const STARTING_EVENT = "starting_coins";

/** Posts the starting coins, once. Call it before spending; earning may come before or after. */
export async function openPurse(services: Timed, player: string): Promise<void> {
  await post(services, { player, account: "coins", amount: STARTING_COINS, event: STARTING_EVENT });
}

/** Counts the starting coins even before they are posted, so that a mere visit stores nothing. */
export async function coinsOf(kv: Deno.Kv, player: string): Promise<number> {
  const [opened, balance] = await kv.getMany<[true, StoredBalance]>([
    keys.paidEvent(player, STARTING_EVENT),
    keys.balance(player, "coins"),
  ]);
  return (balance.value?.amount ?? 0) + (opened.value ? 0 : STARTING_COINS);
}

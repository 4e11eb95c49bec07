import { deleteUnder } from "@/lib/platform/kv.ts";
import type { Entry } from "./ledger.ts";
import { keys, type StoredBalance } from "./store.ts";

/** Works every balance out again from its entries. Nothing else may be writing. */
export async function rebuildBalances(kv: Deno.Kv): Promise<void> {
  await deleteUnder(kv, { prefix: keys.balances() });
  let open: { player: string; account: string; balance: StoredBalance } | undefined;
  const store = (): unknown =>
    open && kv.set(keys.balance(open.player, open.account), open.balance);
  for await (const { key, value } of kv.list<Entry>({ prefix: keys.ledgers() })) {
    const [player, account] = [String(key[1]), String(key[2])];
    if (open?.player !== player || open.account !== account) {
      await store();
      open = { player, account, balance: { amount: 0, entries: 0 } };
    }
    open.balance = { amount: open.balance.amount + value.amount, entries: Number(key[3]) + 1 };
  }
  await store();
}

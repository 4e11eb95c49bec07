import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { keys, type StoredBalance } from "./store.ts";

export type Account = "shop";

export interface Posting {
  player: string;
  account: Account;
  /** Whole units; negative to spend. */
  amount: number;
  /** Names the cause. A player's event is posted once, however often it is sent. */
  event: string;
  /** Adds what must be stored together with the entry, or not at all. */
  alongside?(commit: Deno.AtomicOperation): void;
}

export interface Entry {
  amount: number;
  event: string;
  at: number;
}

export type Outcome = "posted" | "repeated" | "insufficient";

const EMPTY: StoredBalance = { amount: 0, entries: 0 };

/** The only way to change a balance. The entry, the balance and the event commit together. */
export function post(
  { kv, clock }: Pick<Basics, "kv" | "clock">,
  posting: Posting,
): Promise<Outcome> {
  const { player, account, amount, event } = posting;
  if (!Number.isSafeInteger(amount)) throw new RangeError(`not a whole amount: ${amount}`);
  return retrying(async () => {
    const [stored, paid] = await kv.getMany<[StoredBalance, true]>([
      keys.balance(player, account),
      keys.paidEvent(player, event),
    ]);
    const before = stored.value ?? EMPTY;
    if (paid.value) return "repeated";
    if (before.amount + amount < 0) return "insufficient";

    const entry: Entry = { amount, event, at: clock.now() };
    const after: StoredBalance = { amount: before.amount + amount, entries: before.entries + 1 };
    const commit = kv.atomic()
      .check(stored, paid)
      .set([...keys.entries(player, account), before.entries], entry)
      .set(stored.key, after)
      .set(paid.key, true);
    posting.alongside?.(commit);
    return (await commit.commit()).ok ? "posted" : CONFLICT;
  });
}

export async function balanceOf(kv: Deno.Kv, player: string, account: Account): Promise<number> {
  return (await kv.get<StoredBalance>(keys.balance(player, account))).value?.amount ?? 0;
}

/** Oldest first. */
export function entriesOf(kv: Deno.Kv, player: string, account: Account): Promise<Entry[]> {
  const list = kv.list<Entry>({ prefix: keys.entries(player, account) });
  return Array.fromAsync(list, ({ value }) => value);
}

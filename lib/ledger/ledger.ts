import { CONFLICT, getAll, retrying } from "@/lib/platform/kv.ts";
import { type Apply, planScores } from "@/lib/ranking/member.ts";
import { CUPS_TABLE, currentSeason, seasonTable, type Timed } from "@/lib/ranking/tables.ts";
import { keys, type StoredBalance } from "./store.ts";

/** Every balance, and the tables that it feeds in a season. */
const ACCOUNTS = {
  shop: () => [],
  /** In halves. */
  hearts: () => [],
  /** In hundredths. */
  competition: (season) => ["all", seasonTable(season)],
  achievement: () => [],
  /** The count of scored answers. */
  answers: () => [],
  /** The best run, in hundredths. */
  survival: () => ["survival"],
  /** Read and spend them through `coins.ts`, which knows of the starting coins. */
  coins: () => [],
  cups: () => [CUPS_TABLE],
  /** For a child's optional challenges. */
  child_hearts: () => [],
} satisfies Record<string, (season: string) => string[]>;

export type Account = keyof typeof ACCOUNTS;
export type Amounts = Partial<Record<Account, number>>;

export interface Change {
  player: string;
  /** Names the cause. A player's event is posted once, however often it is sent. */
  event: string;
  /** Whole units; negative to spend. */
  changes: Amounts;
  /** For a correction of old results: what each table gains, in place of what the accounts feed. */
  tables?: Record<string, number>;
  /** With `tables`: the new end of a spell out of the rankings. */
  heldUntil?: number;
}

export interface Plan {
  /** Of the accounts named in `changes`, once the plan is committed. */
  balances: Amounts;
  apply: Apply;
}

export interface Posting extends Pick<Change, "player" | "event"> {
  account: Account;
  amount: number;
  /** Adds what must be stored together with the entry, or not at all. */
  alongside?: Apply;
}

export interface Entry {
  amount: number;
  event: string;
  at: number;
}

export type Outcome = "posted" | "repeated" | "insufficient";

const EMPTY: StoredBalance = { amount: 0, entries: 0 };

function tableGains(services: Timed, amounts: [Account, number][]): Record<string, number> {
  const season = currentSeason(services);
  return Object.fromEntries(
    amounts.flatMap(([account, amount]) =>
      amount === 0 ? [] : ACCOUNTS[account](season).map((table) => [table, amount])
    ),
  );
}

/**
 * The only way to change a balance. Applied to the caller's commit, the plan stores the entries,
 * the balances, the ranking index and the event together. One commit takes one plan a player.
 */
export async function planPosting(
  services: Timed,
  change: Change,
): Promise<Plan | Exclude<Outcome, "posted">> {
  const { kv, clock } = services;
  const { player, event } = change;
  const amounts = Object.entries(change.changes) as [Account, number][];
  if (!amounts.every(([, amount]) => Number.isSafeInteger(amount))) {
    throw new RangeError(`not whole amounts: ${JSON.stringify(change.changes)}`);
  }
  const gains = change.tables ?? tableGains(services, amounts);
  const [[paid, ...stored], rank] = await Promise.all([
    kv.getMany<[true, ...StoredBalance[]]>([
      keys.paidEvent(player, event),
      ...amounts.map(([account]) => keys.balance(player, account)),
    ]),
    change.tables || Object.keys(gains).length > 0
      ? planScores(services, player, gains, change.heldUntil)
      : null,
  ]);
  if (paid.value) return "repeated";
  const steps = amounts.map(([account, amount], n) => {
    const before = stored[n]?.value ?? EMPTY;
    return { account, amount, before, balance: before.amount + amount };
  });
  if (steps.some(({ balance }) => balance < 0)) return "insufficient";

  return {
    balances: Object.fromEntries(steps.map(({ account, balance }) => [account, balance])),
    apply(commit): void {
      commit.check(paid, ...stored).set(paid.key, true);
      for (const { account, amount, before, balance } of steps) {
        if (amount === 0) continue;
        const entry: Entry = { amount, event, at: clock.now() };
        const after: StoredBalance = { amount: balance, entries: before.entries + 1 };
        commit.set([...keys.entries(player, account), before.entries], entry)
          .set(keys.balance(player, account), after);
      }
      rank?.(commit);
    },
  };
}

/** Posts to one account, in a commit of its own. */
export function post(
  services: Timed,
  { player, account, amount, event, alongside }: Posting,
): Promise<Outcome> {
  return retrying(async () => {
    const plan = await planPosting(services, { player, event, changes: { [account]: amount } });
    if (typeof plan === "string") return plan;
    const commit = services.kv.atomic();
    plan.apply(commit);
    alongside?.(commit);
    return (await commit.commit()).ok ? "posted" : CONFLICT;
  });
}

export async function balancesOf<Wanted extends Account>(
  kv: Deno.Kv,
  player: string,
  accounts: readonly Wanted[],
): Promise<Record<Wanted, number>> {
  const stored = await getAll<StoredBalance>(
    kv,
    accounts.map((account) => keys.balance(player, account)),
  );
  return Object.fromEntries(
    accounts.map((account, n) => [account, stored[n]?.value?.amount ?? 0]),
  ) as Record<Wanted, number>;
}

export async function balanceOf(kv: Deno.Kv, player: string, account: Account): Promise<number> {
  return (await balancesOf(kv, player, [account]))[account];
}

/** Oldest first. */
export function entriesOf(kv: Deno.Kv, player: string, account: Account): Promise<Entry[]> {
  const list = kv.list<Entry>({ prefix: keys.entries(player, account) });
  return Array.fromAsync(list, ({ value }) => value);
}

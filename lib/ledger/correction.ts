import { z } from "zod";
import { audit } from "@/lib/audit/audit.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { HUNDREDTHS } from "@/lib/ranking/hundredths.ts";
import type { Timed } from "@/lib/ranking/tables.ts";
import { authorityOver, reasonFrom } from "@/lib/staff/authority.ts";
import { typedNumber } from "@/lib/text/number.ts";
import { coinsOf, openPurse } from "./coins.ts";
import { type Account, balancesOf, type Entry, planPosting } from "./ledger.ts";
import { keys } from "./store.ts";

/** The balances that support sees, and how many of the ledger's units make one. */
export const UNITS = {
  coins: 1,
  cups: 1,
  shop: 1,
  hearts: 2,
  competition: HUNDREDTHS,
  achievement: 1,
  survival: HUNDREDTHS,
  answers: 1,
} as const satisfies Partial<Record<Account, number>>;
export type Shown = keyof typeof UNITS;
export const SHOWN_ACCOUNTS = Object.keys(UNITS) as Shown[];

export const MAX_CORRECTION = 100_000;
const CORRECTION_EVENT = "correction:";
const ENTRIES_SHOWN = 15;

const formSchema = z.object({
  account: z.enum(SHOWN_ACCOUNTS),
  /** Drawn with the form, so that sending it again posts nothing. */
  once: z.string().regex(/^[\w-]{1,40}$/),
});

/** As the player sees them. */
export async function shownBalances(kv: Deno.Kv, player: string): Promise<[Shown, number][]> {
  const [stored, coins] = await Promise.all([
    balancesOf(kv, player, SHOWN_ACCOUNTS),
    coinsOf(kv, player),
  ]);
  const balances = { ...stored, coins };
  return SHOWN_ACCOUNTS.map((account) => [account, balances[account] / UNITS[account]]);
}

/** Newest first, from before an entry's number. */
export async function ledgerPage(
  kv: Deno.Kv,
  player: string,
  account: Shown,
  before = Number.MAX_SAFE_INTEGER,
): Promise<{ entries: Entry[]; older: number | null }> {
  const prefix = keys.entries(player, account);
  const found = await Array.fromAsync(
    kv.list<Entry>({ prefix, end: [...prefix, before] }, { reverse: true, limit: ENTRIES_SHOWN }),
  );
  return {
    entries: found.map(({ value }) => ({ ...value, amount: value.amount / UNITS[account] })),
    older: Number(found.at(-1)?.key.at(-1)) || null,
  };
}

/** The typed amount in the ledger's units, if it is a whole number of them. */
function unitsFrom(typed: string, account: Shown): number | Refusal {
  const amount = typedNumber.safeParse(typed).data ?? 0;
  const units = Math.round(amount * UNITS[account]);
  return units !== 0 && units / UNITS[account] === amount && Math.abs(amount) <= MAX_CORRECTION
    ? units
    : refuse("bad_amount", { max: MAX_CORRECTION, step: 1 / UNITS[account] });
}

export async function correct(
  services: Timed,
  actor: string,
  player: string,
  typed: Record<"account" | "amount" | "reason" | "once", string>,
): Promise<"corrected" | "repeated" | Refusal> {
  const { kv, clock } = services;
  const { data: form } = formSchema.safeParse(typed);
  if (!form) return refuse("bad_request");
  const { account, once } = form;
  const [units, reason] = [unitsFrom(typed.amount, account), reasonFrom(typed.reason)];
  if (units instanceof Refusal) return units;
  if (reason instanceof Refusal) return reason;
  return await retrying<"corrected" | "repeated" | Refusal>(async () => {
    const authority = await authorityOver(kv, actor, player);
    if (authority instanceof Refusal) return authority;
    const commit = kv.atomic().check(...authority);
    if (account === "coins") await openPurse(services, player);
    const event = CORRECTION_EVENT + once;
    const plan = await planPosting(services, { player, event, changes: { [account]: units } });
    if (typeof plan === "string") return plan === "repeated" ? plan : refuse("below_zero");
    plan.apply(commit);
    const balance = plan.balances[account] ?? 0;
    audit(commit, {
      actor,
      act: "balance_corrected",
      target: player,
      before: { [`balance_${account}`]: (balance - units) / UNITS[account] },
      after: { [`balance_${account}`]: balance / UNITS[account], reason },
      result: "done",
    }, clock.now());
    return (await commit.commit()).ok ? "corrected" : CONFLICT;
  });
}

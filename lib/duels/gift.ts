import { extended } from "@/lib/daily/streak.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { planPosting } from "@/lib/ledger/ledger.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import type { Timed } from "@/lib/ranking/tables.ts";
import { keys } from "./store.ts";
import { giftOn, NEW_WALLET, type Wallet } from "./wallet.ts";

/** Pays the login streak's coins, once a day. */
export function takeGift(services: Timed, player: string): Promise<Refusal | null> {
  const { kv, clock, settings } = services;
  return retrying(async () => {
    const day = dayOf(clock.now(), settings);
    const stored = await kv.get<Wallet>(keys.wallet(player));
    const wallet = stored.value ?? NEW_WALLET;
    const changes = { coins: giftOn(wallet, day).coins };
    const plan = await planPosting(services, { player, event: `login_streak:${day}`, changes });
    if (typeof plan === "string") return refuse("gift_taken");
    const commit = kv.atomic().check(stored)
      .set(stored.key, { ...wallet, streak: extended(wallet.streak, day) });
    plan.apply(commit);
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

// What duels keep about a player beside the ledger. Pure.
import { lengthOn, NO_STREAK, type Streak } from "@/lib/daily/streak.ts";
import { at } from "@/lib/platform/list.ts";
import { ENERGY_REFILL_MS, FULL_ENERGY, STREAK_COINS } from "./numbers.ts";

/** What the rules against farming count in one day. */
export interface Tally {
  day: string;
  casualCoins: number;
  /** Duels that moved cups, by the fingerprint of the pair. */
  pairs: Record<string, number>;
}

export interface Wallet {
  /** The name that a guest last played under. */
  name: string;
  /** The ids of their unfinished duels. */
  open: string[];
  /** When their energy is, or was, full. */
  fullAt: number;
  streak: Streak;
  tally: Tally;
}

export const NEW_WALLET: Wallet = {
  name: "",
  open: [],
  fullAt: 0,
  streak: NO_STREAK,
  tally: { day: "", casualCoins: 0, pairs: {} },
};

export interface Energy {
  amount: number;
  /** `null` when it is full. */
  nextAt: number | null;
}

export function energyOf({ fullAt }: Wallet, now: number): Energy {
  const missing = Math.ceil(Math.max(0, fullAt - now) / ENERGY_REFILL_MS);
  const nextAt = missing > 0 ? fullAt - (missing - 1) * ENERGY_REFILL_MS : null;
  return { amount: FULL_ENERGY - missing, nextAt };
}

export function spendEnergy(wallet: Wallet, now: number): Wallet {
  return { ...wallet, fullAt: Math.max(wallet.fullAt, now) + ENERGY_REFILL_MS };
}

export function refundEnergy(wallet: Wallet): Wallet {
  return { ...wallet, fullAt: wallet.fullAt - ENERGY_REFILL_MS };
}

export function tallyOn({ tally }: Wallet, day: string): Tally {
  return tally.day === day ? tally : { ...NEW_WALLET.tally, day };
}

export interface Gift {
  /** Today's place in the week of gifts, from 0. */
  index: number;
  coins: number;
  isTaken: boolean;
}

/** The week of gifts starts again after its last day, and after a missed one. */
export function giftOn({ streak }: Wallet, day: string): Gift {
  const isTaken = streak.lastDay === day;
  const index = (lengthOn(streak, day) - Number(isTaken)) % STREAK_COINS.length;
  return { index, coins: at(STREAK_COINS, index), isTaken };
}

import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Clock } from "@/lib/platform/clock.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { type Rate, RateLimit } from "@/lib/platform/rate_limit.ts";

/** A question takes two moves: asking for it, and answering. */
export const MOVE_RATES = {
  player: { burst: 300, perMinute: 180 },
  /** A school behind one address fits; a script that reserves the bank under new names does not. */
  address: { burst: 3000, perMinute: 1500 },
} satisfies Record<string, Rate>;

const limitsOf = memoByObject((clock: Clock) => ({
  player: new RateLimit(clock, MOVE_RATES.player),
  address: new RateLimit(clock, MOVE_RATES.address),
}));

export function spendMove(clock: Clock, player: string, address: string): Refusal | undefined {
  const limits = limitsOf(clock);
  return limits.player.take(player) && limits.address.take(address)
    ? undefined
    : refuse("too_fast");
}

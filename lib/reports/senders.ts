import type { Clock } from "@/lib/platform/clock.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { type Rate, RateLimit } from "@/lib/platform/rate_limit.ts";

export interface Sender {
  player: string;
  address: string;
}

/** Makes a check that uses one of a sender's reports. A new guest id does not escape it. */
export function senderLimit(
  rates: Record<keyof Sender, Rate>,
): (clock: Clock, sender: Sender) => boolean {
  const limitsOf = memoByObject((clock: Clock) => ({
    player: new RateLimit(clock, rates.player),
    address: new RateLimit(clock, rates.address),
  }));
  return (clock, { player, address }) =>
    limitsOf(clock).player.take(player) && limitsOf(clock).address.take(address);
}

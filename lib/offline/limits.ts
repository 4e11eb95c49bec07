import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Clock } from "@/lib/platform/clock.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { type Rate, RateLimit } from "@/lib/platform/rate_limit.ts";

export const DOWNLOAD_RATES = {
  /** The largest board and five stages at once, with room to spare. */
  player: { burst: 40, perMinute: 2 },
  address: { burst: 400, perMinute: 20 },
} satisfies Record<string, Rate>;

const limitsOf = memoByObject((clock: Clock) => ({
  player: new RateLimit(clock, DOWNLOAD_RATES.player),
  address: new RateLimit(clock, DOWNLOAD_RATES.address),
}));

export function spendDownload(clock: Clock, player: string, address: string): Refusal | undefined {
  const limits = limitsOf(clock);
  return limits.player.take(player) && limits.address.take(address)
    ? undefined
    : refuse("too_fast");
}

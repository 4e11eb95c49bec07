import { SECOND } from "@/lib/platform/clock.ts";

export interface Countdown {
  totalMs: number;
  /** What was left at `since`, or what is left while paused. */
  leftMs: number;
  /** `null` while paused. */
  since: number | null;
}

export function startCountdown(seconds: number, now: number): Countdown {
  return { totalMs: seconds * SECOND, leftMs: seconds * SECOND, since: now };
}

export function endOf(clock: Countdown | null): number | null {
  return clock && clock.since !== null ? clock.since + clock.leftMs : null;
}

export function paused(clock: Countdown | null, now: number): Countdown | null {
  const end = endOf(clock);
  return clock && end !== null ? { ...clock, leftMs: Math.max(0, end - now), since: null } : clock;
}

export function resumed(clock: Countdown | null, now: number): Countdown | null {
  return clock?.since === null ? { ...clock, since: now } : clock;
}

import { DAY, MINUTE } from "@/lib/platform/clock.ts";
import type { Rate } from "@/lib/platform/rate_limit.ts";

export const PARENT_AGE = 18;
export const MOST = { children: 10, teens: 10, devices: 20 };

export const PIN_LENGTH = { min: 4, max: 8 };
/** For a family, from all of its devices together. */
export const PIN_GUESSES: Rate = { burst: 5, perMinute: 1 / 15 };
/** How long the PIN opens the parent's pages on a child's device. */
export const GATE_OPEN_MS = 10 * MINUTE;

export const CODE_DIGITS = 10;
export const CODE_MS = 10 * MINUTE;
/** A spent code is remembered this long, so that its holder can be told what became of it. */
export const CODE_KEPT_MS = DAY;

export const DAILY_MINUTES = [15, 30, 45, 60, 90, 120] as const;
export const SCREEN_TIME_KEPT_MS = 370 * DAY;

import { MINUTE } from "@/lib/platform/clock.ts";
import type { Rate } from "@/lib/platform/rate_limit.ts";

export const PASSWORD_LENGTH = { min: 8, max: 200 };
export const OLDEST_AGE = 110;
/** An account with no password proves itself by having signed in this lately. */
export const FRESH_SIGN_IN_MS = 15 * MINUTE;
/** For this long, a sign-up form that is sent again finishes what the first began. */
export const RESENT_MS = 2 * MINUTE;
export const GOOGLE_TRIP_MS = 15 * MINUTE;

/** By address. A school's class behind one address stays below each. */
export const ADDRESS_RATES = {
  signIn: { burst: 100, perMinute: 20 },
  /** New accounts and new names, taken or not. */
  naming: { burst: 100, perMinute: 5 },
  /** A family's link codes, right or wrong. */
  linkCode: { burst: 10, perMinute: 1 },
  /** Progress codes entered, right or wrong. */
  progressCode: { burst: 30, perMinute: 1 },
  export: { burst: 30, perMinute: 2 },
} satisfies Record<string, Rate>;

/** Wrong passwords for one name. */
export const GUESS_RATES = {
  fromOneAddress: { burst: 5, perMinute: 1 / 3 },
  fromAnywhere: { burst: 20, perMinute: 1 },
} satisfies Record<string, Rate>;

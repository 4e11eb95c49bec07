import type { Rate } from "@/lib/platform/rate_limit.ts";

export const MAX_OWN_CATEGORIES = 50;
export const MAX_OWN_QUESTIONS = 5000;
export const MAX_OWN_PICTURES = 1000;

/** For each address, which a whole household or classroom may share. */
export const RATES = {
  change: { burst: 300, perMinute: 120 },
  picture: { burst: 60, perMinute: 20 },
  /** Saved with a question, whether uploaded just now or copied by importing an export. */
  keptPicture: { burst: 2 * MAX_OWN_PICTURES, perMinute: 20 },
  file: { burst: 30, perMinute: 6 },
} satisfies Record<string, Rate>;

import type { Rate } from "@/lib/platform/rate_limit.ts";

export const REWARD_COINS = 60;
export const SUBMISSIONS_A_DAY = 10;
/** A guest is free to make, so an address has a limit too: enough for a whole classroom's day. */
export const ADDRESS_RATE: Rate = { burst: 400, perMinute: 1 };

/** Shorter than the editor's, since a duel gives 15 seconds to read and answer. */
export const MAX_TEXT = 200;
export const MAX_OPTION = 80;
/** A link to a Persian or Arabic page takes six characters a letter. */
export const MAX_SOURCE = 1000;
export const MAX_REASON = 500;

export const PAGE_SIZE = 20;
/** The review queue shows no more of one language at a time. */
export const MOST_QUEUED = 200;

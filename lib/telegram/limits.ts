import { DAY, MINUTE, SECOND } from "@/lib/platform/clock.ts";
import type { Rate } from "@/lib/platform/rate_limit.ts";

export const INIT_DATA = { mostLength: 4096, lifeMs: DAY, clockSkewMs: 5 * MINUTE };
/** Each launch is a sign-in. Only so many stay, so that they crowd out no browser. */
export const MINI_APP_DEVICES = 4;

/** Telegram takes about 30 messages a second, one a second in a chat and 20 a minute in a group. */
export const PACE = { perSecond: 25, chatGapMs: SECOND, groupGapMs: 3 * SECOND };
export const CALL_SECONDS = 15;
/** A row that is being sent is nobody else's for this long, which outlasts any call. */
export const LEASE_MS = MINUTE;
/** The wait after a failure, which doubles with each one in a row. */
export const RETRY_MS = { first: 5 * SECOND, longest: 10 * MINUTE };
/** How often an idle sender looks for rows that a stopped instance left. */
export const LOOK_MS = 30 * SECOND;
export const POLL_SECONDS = 25;

/** Telegram gives up on an update after a day. */
export const UPDATE_KEPT_MS = 2 * DAY;
export const COMMANDS_BY_CHAT: Rate = { burst: 5, perMinute: 5 };
/** A group's quiz that ends later than this is not posted. */
export const GROUP_QUIZ_MS = DAY;
export const RESULT_LINES = 10;

export function retryDelay(failures: number): number {
  return Math.min(RETRY_MS.first * 2 ** failures, RETRY_MS.longest);
}

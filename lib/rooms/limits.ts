import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/clock.ts";
import type { Rate } from "@/lib/platform/rate_limit.ts";

/** A full quiz, and some who watch. */
export const MAX_SEATS = 1100;
export const MAX_BOTS = 7;
export const MAX_CLAIMS = 10;
/** Sockets on one room in one process: every seat, and as many screens again. */
export const MAX_CONNECTIONS = 2 * MAX_SEATS;
/** In one process. A hall of 5,000 behind one address fits, even while all of it reconnects. */
export const SOCKETS = { each: 12_000, all: 20_000 };
/** In one process's memory. */
export const MAX_OPEN_ROOMS = 5000;
export const MAX_MESSAGE_LENGTH = 4096;
/** No client of ours sends a message this long, so its socket is closed too. */
export const CLOSING_MESSAGE_LENGTH = 256 * 1024;
/** Of one socket, heartbeats and junk included. Past it, the socket is closed. */
export const MESSAGE_RATE: Rate = { burst: 1000, perMinute: 1200 };
/** How often a socket's sign-in is looked at again. */
export const RECHECK_MS = MINUTE;
/** A client that has left this much unread is dropped; it reconnects to the current view. */
export const MAX_BUFFERED_BYTES = 512 * 1024;

/** Views that change no phase go out together, this often. */
export const COALESCE_MS = 250;
/** How often a room with listeners looks for another process's changes. */
export const POLL_MS = 2 * SECOND;
/** A room in which nobody has acted for this long was left open, and must cost next to nothing. */
export const DORMANT_MS = 30 * MINUTE;
export const DORMANT_POLL_MS = 30 * SECOND;
/** Added to the grace of a dormant room's seats, so that their presence is seldom stored. */
export const DORMANT_GRACE_MS = 2 * MINUTE;
/** A seat not heard from for this long is away, and a host's controls pass on. */
export const GRACE_MS = 45 * SECOND;
/** A set-up page holds no connection, so the host keeps the controls this long without one. */
export const CHOOSING_MS = 3 * MINUTE;
export const SWEEP_MS = 15 * SECOND;
/** A room that nobody has asked about for this long leaves memory. */
export const UNLOAD_MS = 3 * MINUTE;
/** For this long after a move, the home page offers the way back. */
export const WAY_BACK_MS = 15 * MINUTE;
/** After this long without a move, switching game starts a new night. */
export const NIGHT_IDLE_MS = 4 * HOUR;
/** A room lives between half of this and all of it after its last change. */
export const LIFETIME_MS = 7 * DAY;

export const RATES = {
  /** Wrong codes, by address. A hall of 1,000 mistypes fewer. */
  guesses: { burst: 100, perMinute: 30 },
  /** New rooms, by address. */
  rooms: { burst: 2000, perMinute: 120 },
  joinsByAddress: { burst: 10_000, perMinute: 2000 },
  /** One device coming and going in one room. */
  joinsByDevice: { burst: 10, perMinute: 3 },
  actionsBySeat: { burst: 600, perMinute: 600 },
} satisfies Record<string, Rate>;

// KV does not tell when a key expires, so a restore gives each temporary kind its whole life again.
import type { Ban } from "@/lib/bans/store.ts";
import type { Duel } from "@/lib/duels/duel.ts";
import { DAY, HOUR } from "@/lib/platform/clock.ts";

/** Some keys of this kind are permanent, and nothing in them tells which. They are all kept. */
export const CANNOT_TELL = Symbol("cannot tell");

/** `undefined` for a permanent key. */
type Lifetime = number | undefined | typeof CANNOT_TELL;

/** By a key's first part. None may be shorter than what its feature gives, which tests check. */
const LIFETIMES: Record<string, Lifetime | ((key: Deno.KvKey, value: unknown) => Lifetime)> = {
  room: 7 * DAY,
  room_presence: HOUR,
  ink: DAY,
  board_paid_card: 30 * DAY,
  round_link: 730 * DAY,

  duel: (key, value) =>
    key.length > 2 ? CANNOT_TELL : (value as Duel).ending ? 30 * DAY : undefined,
  duels_finished: 31 * DAY,
  duel_request: DAY,
  daily_set: 3 * DAY,
  answer_log: 90 * DAY,
  fair_play_recent: 90 * DAY,
  paper_run: 31 * DAY,
  paper_ranking: 31 * DAY,
  // An issue can be tried two years before its day.
  paper_preview: 761 * DAY,
  sync_receipt: 180 * DAY,
  offline_ticket: 180 * DAY,

  seen: 730 * DAY,
  shown: 31 * DAY,
  hold: 49 * HOUR,
  picks_counted: HOUR,
  upload: CANNOT_TELL,
  import_preview: 7 * HOUR,
  bank_import_preview: 6 * HOUR,
  review_claim: HOUR,

  ban: (_, value) => (value as Ban).until - (value as Ban).since,
  name_report: 90 * DAY,
  name_report_sent: 90 * DAY,
  staff_invitation: 7 * DAY,
  google_trip: HOUR,
  tries_from: HOUR,
  tries_at: HOUR,

  family_pin: (key) => key.length > 2 ? 2 * HOUR : undefined,
  family_code: DAY,
  family_room: 6 * HOUR,
  child_time: 370 * DAY,
  kid: ([, , part]) => part === "day" ? 370 * DAY : part === "task" ? 30 * DAY : undefined,
  kid_activity: 7 * DAY,

  outbox: 3 * DAY,
  outbox_due: 3 * DAY,
  telegram_update: 2 * DAY,
  telegram_quiz: DAY,
  telegram_pace: (key) => key.length > 1 ? HOUR : undefined,
  telegram_rest: DAY,

  translation: 180 * DAY,
  found_picture: 14 * DAY,
  found_picture_file: 16 * DAY,
  picture_miss: 7 * DAY,
  stream_reach: 30 * DAY,
  song_previews: 6 * HOUR,
};

export function listedLifetime(key: Deno.KvKey, value: unknown): Lifetime {
  const lifetime = LIFETIMES[String(key[0])];
  return typeof lifetime === "function" ? lifetime(key, value) : lifetime;
}

/** The `expireIn` of a restored key. */
export function lifetimeOf(key: Deno.KvKey, value: unknown): number | undefined {
  const lifetime = listedLifetime(key, value);
  return lifetime === CANNOT_TELL ? undefined : lifetime;
}

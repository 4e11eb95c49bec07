import type { Basics } from "@/lib/platform/basics.ts";
import { MINUTE, SECOND } from "@/lib/platform/clock.ts";
import { dayOf, hourOf } from "@/lib/platform/days.ts";
import { type Child, childEntry, type ChildSettings } from "./child.ts";
import { SCREEN_TIME_KEPT_MS } from "./limits.ts";
import { keys } from "./store.ts";

/** Requests closer together than this share a write. */
const STEP_MS = 20 * SECOND;
/** A longer silence was a break, and only its first minute was play. */
const BREAK_MS = 5 * MINUTE;

/** A day's play, and when it was last added to. */
export interface ScreenTime {
  ms: number;
  at: number;
}

export type Pause = "quiet_hours" | "time_is_up";

export function timeAfter(time: ScreenTime | null, now: number): ScreenTime {
  if (!time) return { ms: 0, at: now };
  const gap = now - time.at;
  return gap < STEP_MS ? time : { ms: time.ms + (gap <= BREAK_MS ? gap : MINUTE), at: now };
}

/** Why a child may not play at some hour after so much play, or `null`. */
export function pauseFor(settings: ChildSettings, playedMs: number, hour: number): Pause | null {
  const { quietHours: quiet, dailyMinutes } = settings;
  if (quiet && (hour - quiet.from + 24) % 24 < (quiet.to - quiet.from + 24) % 24) {
    return "quiet_hours";
  }
  return dailyMinutes !== null && playedMs >= dailyMinutes * MINUTE ? "time_is_up" : null;
}

function readToday(services: Basics, child: Child): Promise<Deno.KvEntryMaybe<ScreenTime>> {
  const { kv, clock, settings } = services;
  return kv.get<ScreenTime>([...keys.screenTime(child.id), dayOf(clock.now(), settings)]);
}

export async function pauseNow(services: Basics, child: Child): Promise<Pause | null> {
  const { value } = await readToday(services, child);
  return pauseFor(child.settings, value?.ms ?? 0, hourOf(services.clock.now(), services.settings));
}

/** Counts a request as play, unless the child must already pause. Gives the pause that is due. */
export async function countPlay(services: Basics, child: Child): Promise<Pause | null> {
  const { kv, clock, settings } = services;
  const hour = hourOf(clock.now(), settings);
  const stored = await readToday(services, child);
  const pause = pauseFor(child.settings, stored.value?.ms ?? 0, hour);
  const time = timeAfter(stored.value, clock.now());
  if (pause || time === stored.value) return pause;
  const profile = await childEntry(kv, child.id);
  if (profile) {
    await kv.atomic().check(stored, profile)
      .set(stored.key, time, { expireIn: SCREEN_TIME_KEPT_MS }).commit();
  }
  return pauseFor(child.settings, time.ms, hour);
}

/** Minutes of play by day, from a day on. */
export async function minutesSince(
  kv: Deno.Kv,
  child: string,
  firstDay: string,
): Promise<Map<string, number>> {
  const prefix = keys.screenTime(child);
  const rows = await Array.fromAsync(kv.list<ScreenTime>({ prefix, start: [...prefix, firstDay] }));
  return new Map(rows.map(({ key, value }) => [String(key.at(-1)), Math.ceil(value.ms / MINUTE)]));
}

import { DAY, MINUTE } from "./clock.ts";
import { memoByKey } from "./memo.ts";
import type { Settings } from "./settings.ts";

type Zoned = Pick<Settings, "LAMMA_TIME_ZONE">;

const calendarIn = memoByKey((timeZone: string) =>
  new Intl.DateTimeFormat("en-US", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" })
);

/** Every page view asks, and a day begins only on a whole minute. */
let latest = { minute: NaN, zone: "", day: "" };

/** The site's day, as "2027-01-31". */
export function dayOf(now: number, { LAMMA_TIME_ZONE: zone }: Zoned): string {
  const minute = Math.floor(now / MINUTE);
  if (latest.minute === minute && latest.zone === zone) return latest.day;
  const parts = calendarIn(zone).formatToParts(now);
  const part = (wanted: string): string | undefined =>
    parts.find(({ type }) => type === wanted)?.value;
  latest = { minute, zone, day: `${part("year")}-${part("month")}-${part("day")}` };
  return latest.day;
}

const clockIn = memoByKey((timeZone: string) =>
  new Intl.DateTimeFormat("en-US", { timeZone, hour: "numeric", hourCycle: "h23" })
);

/** The hour of the site's day, from 0 to 23. */
export function hourOf(now: number, settings: Zoned): number {
  return Number(clockIn(settings.LAMMA_TIME_ZONE).format(now));
}

/** The site's month, as "2027-01". */
export function monthOf(now: number, settings: Zoned): string {
  return dayOf(now, settings).slice(0, 7);
}

/** When the site's next day begins. It is searched for, since clock changes make days uneven. */
export function nextDayAt(now: number, settings: Zoned): number {
  const today = dayOf(now, settings);
  let before = Math.floor(now / MINUTE);
  let after = before + 2 * DAY / MINUTE;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayOf(middle * MINUTE, settings) > today) after = middle;
    else before = middle;
  }
  return after * MINUTE;
}

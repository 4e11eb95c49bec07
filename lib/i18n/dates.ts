import { DAY, HOUR, MINUTE } from "@/lib/platform/clock.ts";
import type { Reader } from "./translate.ts";

function localeOf({ lang, latinDigits }: Reader): string {
  return `${lang}-u-nu-${
    latinDigits || lang === "en" ? "latn" : lang === "ar" ? "arab" : "arabext"
  }`;
}

/** "3 hours ago", which is right in any zone; after a week, the date in the reader's calendar. */
export function whenWas(at: number, now: number, reader: Reader): string {
  const ago = now - at;
  if (ago >= 7 * DAY) {
    return new Intl.DateTimeFormat(localeOf(reader), { dateStyle: "long" }).format(at);
  }
  const [unit, ms] = ago >= DAY
    ? ["day", DAY] as const
    : ago >= HOUR
    ? ["hour", HOUR] as const
    : ["minute", MINUTE] as const;
  return new Intl.RelativeTimeFormat(localeOf(reader)).format(
    -Math.max(1, Math.floor(ago / ms)),
    unit,
  );
}

/** "in 5 days", which is right in any zone. */
export function whenWillBe(at: number, now: number, reader: Reader): string {
  const left = at - now;
  const [unit, ms] = left >= 2 * DAY
    ? ["day", DAY] as const
    : left >= 2 * HOUR
    ? ["hour", HOUR] as const
    : ["minute", MINUTE] as const;
  return new Intl.RelativeTimeFormat(localeOf(reader)).format(
    Math.max(1, Math.round(left / ms)),
    unit,
  );
}

/** A day given as "2027-01-31", in the reader's calendar. */
export function dayName(day: string, style: Intl.DateTimeFormatOptions, reader: Reader): string {
  return new Intl.DateTimeFormat(localeOf(reader), { ...style, timeZone: "UTC" })
    .format(new Date(day));
}

/** The name of a Gregorian month given as "2027-01". */
export function monthName(month: string, reader: Reader): string {
  const options = { calendar: "gregory", timeZone: "UTC", year: "numeric", month: "long" } as const;
  return new Intl.DateTimeFormat(localeOf(reader), options).format(new Date(`${month}-15`));
}

/** "January 2027", in the reader's calendar. */
export function monthAndYear(at: number, reader: Reader): string {
  return new Intl.DateTimeFormat(localeOf(reader), { year: "numeric", month: "long" }).format(at);
}

/** The name of a Gregorian month, from 1 to 12. */
export function monthAlone(month: number, reader: Reader): string {
  const style = { month: "long", calendar: "gregory", timeZone: "UTC" } as const;
  return new Intl.DateTimeFormat(localeOf(reader), style).format(Date.UTC(2000, month - 1));
}

/** The date and the time of day in a zone. */
export function exactlyWhen(at: number, timeZone: string, reader: Reader): string {
  const style = { dateStyle: "medium", timeStyle: "short", timeZone } as const;
  return new Intl.DateTimeFormat(localeOf(reader), style).format(at);
}

/** "31 Jan" for a Gregorian day given as "2027-01-31". */
export function gregorianDayName(day: string, reader: Reader): string {
  const options = { calendar: "gregory", timeZone: "UTC", day: "numeric", month: "short" } as const;
  return new Intl.DateTimeFormat(localeOf(reader), options).format(new Date(day));
}

/** A day given as "2027-01-31", with its weekday, in the reader's calendar. */
export function dayInFull(day: string, reader: Reader): string {
  // In two parts, since the "full" style puts a Persian date's year first.
  return ([{ weekday: "long" }, { dateStyle: "long" }] as const).map((style) =>
    new Intl.DateTimeFormat(localeOf(reader), { ...style, timeZone: "UTC" }).format(new Date(day))
  ).join(reader.lang === "en" ? ", " : "، ");
}

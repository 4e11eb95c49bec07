import { DAY, HOUR, MINUTE } from "@/lib/platform/clock.ts";
import type { Reader } from "./translate.ts";

function localeOf({ lang, latinDigits }: Reader): string {
  return `${lang}-u-nu-${
    latinDigits || lang === "en" ? "latn" : lang === "ar" ? "arab" : "arabext"
  }`;
}

function formatted(at: number | Date, style: Intl.DateTimeFormatOptions, reader: Reader): string {
  return new Intl.DateTimeFormat(localeOf(reader), style).format(at);
}

const UNITS = [["day", DAY], ["hour", HOUR], ["minute", MINUTE]] as const;

/**
 * A span from now in words, which are right in any zone. Time gone is rounded down. Time to come
 * is rounded, so it takes a unit only from two of it: "in 1 day" would hide half a day.
 */
function fromNow(ms: number, reader: Reader): string {
  const [sign, least, round] = ms < 0 ? [-1, 1, Math.floor] : [1, 2, Math.round];
  const [unit, size] = UNITS.find(([, size]) => sign * ms >= least * size) ?? UNITS[2];
  const count = Math.max(1, round(sign * ms / size));
  return new Intl.RelativeTimeFormat(localeOf(reader)).format(sign * count, unit);
}

/** "3 hours ago"; after a week, the date in the reader's calendar. */
export function whenWas(at: number, now: number, reader: Reader): string {
  return now - at >= 7 * DAY
    ? formatted(at, { dateStyle: "long" }, reader)
    : fromNow(Math.min(-1, at - now), reader);
}

/** "in 5 days". */
export function whenWillBe(at: number, now: number, reader: Reader): string {
  return fromNow(Math.max(0, at - now), reader);
}

/** A day given as "2027-01-31", in the reader's calendar. */
export function dayName(day: string, style: Intl.DateTimeFormatOptions, reader: Reader): string {
  return formatted(new Date(day), { ...style, timeZone: "UTC" }, reader);
}

/** The name of a Gregorian month given as "2027-01". */
export function monthName(month: string, reader: Reader): string {
  return dayName(`${month}-15`, { calendar: "gregory", year: "numeric", month: "long" }, reader);
}

/** "January 2027", in the reader's calendar. */
export function monthAndYear(at: number, reader: Reader): string {
  // In two parts, since together a Persian date's year comes first.
  return `${formatted(at, { month: "long" }, reader)} ${
    formatted(at, { year: "numeric" }, reader)
  }`;
}

/** The name of a Gregorian month, from 1 to 12. */
export function monthAlone(month: number, reader: Reader): string {
  const style = { month: "long", calendar: "gregory", timeZone: "UTC" } as const;
  return formatted(Date.UTC(2000, month - 1), style, reader);
}

/** The two Persian months that a Gregorian month, from 1 to 12, falls in. */
export function solarMonthsOf(month: number): string {
  const name = new Intl.DateTimeFormat("fa-u-ca-persian", { month: "long", timeZone: "UTC" });
  return [1, 28].map((day) => name.format(Date.UTC(2000, month - 1, day))).join(" یا ");
}

/** The two Persian years that a Gregorian year falls in: before Nowruz, and from it. */
export function solarYearsOf(year: number): number[] {
  return [year - 622, year - 621];
}

/** The date and the time of day in a zone. */
export function exactlyWhen(at: number, timeZone: string, reader: Reader): string {
  return formatted(at, { dateStyle: "medium", timeStyle: "short", timeZone }, reader);
}

/** "31 Jan" for a Gregorian day given as "2027-01-31". */
export function gregorianDayName(day: string, reader: Reader): string {
  return dayName(day, { calendar: "gregory", day: "numeric", month: "short" }, reader);
}

/** A day given as "2027-01-31", with its weekday, in the reader's calendar. */
export function dayInFull(day: string, reader: Reader): string {
  // In two parts, since the "full" style puts a Persian date's year first.
  return ([{ weekday: "long" }, { dateStyle: "long" }] as const).map((style) =>
    dayName(day, style, reader)
  ).join(reader.lang === "en" ? ", " : "، ");
}

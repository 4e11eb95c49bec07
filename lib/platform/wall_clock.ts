// The text of a `datetime-local` field, in a named time zone.
import { z } from "zod";

const wallClockSchema = z.iso.datetime({ local: true, precision: -1 }).length(16);

/** As "2027-01-31T18:30". */
export function wallClockOf(at: number, timeZone: string): string {
  return Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(timeZone)
    .toPlainDateTime().toString({ smallestUnit: "minute" });
}

/** `null` for text that names no moment. */
export function momentOf(text: string, timeZone: string): number | null {
  if (!wallClockSchema.safeParse(text).success) return null;
  return Temporal.PlainDateTime.from(text).toZonedDateTime(timeZone).epochMilliseconds;
}

// The text of a `datetime-local` field, in a named time zone. Deno 2.5 has no `Temporal`.
import { z } from "zod";
import { DAY, SECOND } from "./clock.ts";
import { memoByKey } from "./memo.ts";

const wallClockSchema = z.iso.datetime({ local: true, precision: -1 }).length(16);

const offsetsIn = memoByKey((timeZone: string) =>
  new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" })
);

/** How far the zone's clocks are ahead of UTC at a moment, in milliseconds. */
function offsetAt(at: number, timeZone: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    offsetsIn(timeZone).format(at).match(/GMT([+-])(\d+):(\d+)(?::(\d+))?/) ?? [];
  return (sign === "-" ? -1 : 1) * ((+hours * 60 + +minutes) * 60 + +seconds) * SECOND;
}

/** As "2027-01-31T18:30". */
export function wallClockOf(at: number, timeZone: string): string {
  return new Date(at + offsetAt(at, timeZone)).toISOString().slice(0, 16);
}

/** `null` for text that names no moment. A skipped or repeated hour takes the earlier offset. */
export function momentOf(text: string, timeZone: string): number | null {
  if (!wallClockSchema.safeParse(text).success) return null;
  const asUtc = Date.parse(`${text}Z`);
  const [before, after] = [offsetAt(asUtc - DAY, timeZone), offsetAt(asUtc + DAY, timeZone)];
  const fitting = [before, after].find((offset) => offsetAt(asUtc - offset, timeZone) === offset);
  return asUtc - (fitting ?? before);
}

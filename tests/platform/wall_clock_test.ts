import assert from "node:assert/strict";
import { HOUR } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { momentOf, wallClockOf } from "@/lib/platform/wall_clock.ts";

Deno.test("wall clocks agree with Temporal, also where the clocks change", () => {
  const changes = ["2027-03-13", "2027-03-27", "2027-10-30", "2027-11-06"].map(Date.parse);
  const moments = changes.flatMap((day) => range(96).map((n) => day + n * HOUR / 2));
  const texts = moments.map((at) => new Date(at).toISOString().slice(0, 16));
  for (const zone of ["UTC", "Asia/Riyadh", "Asia/Tehran", "Europe/London", "America/St_Johns"]) {
    for (const at of moments) {
      const there = Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zone);
      assert.equal(wallClockOf(at, zone), there.toString().slice(0, 16));
    }
    for (const text of [...texts, "0000-01-01T00:00", "9999-12-31T23:59"]) {
      const { epochMilliseconds } = Temporal.PlainDateTime.from(text).toZonedDateTime(zone);
      assert.equal(momentOf(text, zone), epochMilliseconds, `${text} in ${zone}`);
    }
  }
});

import assert from "node:assert/strict";
import { solarMonthsOf, solarYearsOf, whenWas, whenWillBe } from "@/lib/i18n/dates.ts";
import { HOUR } from "@/lib/platform/clock.ts";

const NOW = Date.UTC(2027, 0, 20, 12);
const READER = { lang: "en", latinDigits: false };

Deno.test("time gone is rounded down, and time to come keeps the smaller unit longer", () => {
  const hours = [-1, 0, 1.5, 47, 60, 168];
  assert.deepEqual(hours.map((n) => whenWas(NOW - n * HOUR, NOW, READER)).slice(0, -1), [
    "1 minute ago",
    "1 minute ago",
    "1 hour ago",
    "1 day ago",
    "2 days ago",
  ]);
  assert.match(whenWas(NOW - 168 * HOUR, NOW, READER), /^January \d+, 2027$/);
  assert.deepEqual(hours.map((n) => whenWillBe(NOW + n * HOUR, NOW, READER)), [
    "in 1 minute",
    "in 1 minute",
    "in 90 minutes",
    "in 47 hours",
    "in 3 days",
    "in 7 days",
  ]);
});

Deno.test("a Gregorian month and year are given with the Persian ones that they span", () => {
  assert.deepEqual([3, 12].map(solarMonthsOf), ["اسفند یا فروردین", "آذر یا دی"]);
  assert.deepEqual(solarYearsOf(1979), [1357, 1358]);
});

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { fieldsOf } from "@/components/family/protection.tsx";
import { CHILD_BANDS } from "@/lib/bank/taxonomy.ts";
import { bandAt, DEFAULT_SETTINGS } from "@/lib/family/child.ts";
import { childDetailsFrom, childSettingsFrom, digitsIn, newPinFrom } from "@/lib/family/details.ts";
import { pauseFor, timeAfter } from "@/lib/family/screen_time.ts";
import { NO_EFFORT } from "@/lib/kids/progress.ts";
import { dayAfter, highlights, weekFrom, weekOf, weekStart } from "@/lib/parenting/report.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";

const NOW = Date.UTC(2027, 5, 15);
const SEEDED = { seed: 8, numRuns: 100 };

Deno.test("whenever a child is born, the bands last three, three and four years, in order", async () => {
  const births = fc.tuple(fc.integer({ min: 2010, max: 2030 }), fc.integer({ min: 1, max: 12 }));
  const property = fc.property(births, ([year, month]) => {
    const birthMonth = `${year}-${String(month).padStart(2, "0")}`;
    const months = range(121).map((n) => bandAt({ birthMonth }, Date.UTC(year + 3, month + n)));
    const expected = CHILD_BANDS.flatMap((band, n) => Array([36, 36, 48][n]).fill(band));
    assert.deepEqual(months, [...expected, "grown"]);
  });
  await fc.assert(property, SEEDED);
});

Deno.test("each impossible profile has its own reason", () => {
  const sound = { nickname: " لولو ", year: "2020", month: "3", avatar: "fox" };
  const outcome = (change, stored) => childDetailsFrom({ ...sound, ...change }, NOW, stored);
  assert.deepEqual(outcome({}), { nickname: "لولو", birthMonth: "2020-03", avatar: "fox" });
  for (
    const [change, code] of [
      [{ month: "13" }, "bad_child_birth"],
      [{ year: "" }, "bad_child_birth"],
      [{ year: "2027", month: "7" }, "bad_child_birth"],
      [{ year: "2024", month: "7" }, "bad_child_too_young"],
      [{ year: "2024", month: "6" }, undefined],
      [{ year: "2014", month: "6" }, undefined],
      [{ year: "2014", month: "5" }, "bad_child_too_old"],
      [{ nickname: "  " }, "bad_nickname"],
      [{ nickname: "x".repeat(19) }, "bad_nickname"],
      [{ avatar: "../logo" }, "bad_avatar"],
    ]
  ) assert.equal(outcome(change).code, code, JSON.stringify(change));
  assert.equal(outcome({ year: "2014", month: "5" }, "2014-05").birthMonth, "2014-05");
});

Deno.test("a PIN is the same on an Arabic, a Persian and a Latin keyboard", async () => {
  const property = fc.property(fc.stringMatching(/^\d{4,10}$/), (digits) => {
    for (const zero of [0x660, 0x6f0]) {
      assert.equal(
        digitsIn([...digits].map((d) => String.fromCharCode(zero + +d)).join(" ")),
        digits,
      );
    }
  });
  await fc.assert(property, SEEDED);
  assert.equal(newPinFrom("٤٨٢٧"), "4827");
  for (const pin of ["482", "482716395", "48a7", ""]) assert.equal(newPinFrom(pin).code, "bad_pin");
  for (const pin of ["0000", "1234", "98765"]) assert.equal(newPinFrom(pin).code, "bad_pin_easy");
});

Deno.test("settings survive their form, and half a quiet time is refused", () => {
  const quietHours = { from: 20, to: 0 };
  const settings = { ...DEFAULT_SETTINGS, realWorldTasks: true, dailyMinutes: 30, quietHours };
  const sent = Object.entries(fieldsOf(settings)).filter(([, value]) => value !== "false");
  assert.deepEqual(childSettingsFrom(Object.fromEntries(sent)), settings);
  assert.equal(childSettingsFrom({ quietFrom: "20", quietTo: "" }).code, "bad_quiet_hours");
  assert.equal(childSettingsFrom({ quietFrom: "7", quietTo: "7" }).code, "bad_quiet_hours");
  assert.equal(childSettingsFrom({ dailyMinutes: "7" }).code, "bad_request");
});

Deno.test("quiet hours run over midnight, and a break counts as one minute", () => {
  const settings = { ...DEFAULT_SETTINGS, quietHours: { from: 22, to: 2 }, dailyMinutes: 15 };
  assert.deepEqual(range(24).filter((hour) => pauseFor(settings, 0, hour)), [0, 1, 22, 23]);
  assert.equal(pauseFor(settings, 15 * MINUTE - 1, 12), null);
  assert.equal(pauseFor(settings, 15 * MINUTE, 12), "time_is_up");
  const time = [0, 0.1, 2, 5, 200, 201].map((at) => at * MINUTE).reduce(timeAfter, null);
  assert.equal(time.ms, 7 * MINUTE);
});

Deno.test("a week runs from Saturday, and sums its own days only", async () => {
  const property = fc.property(fc.nat(4000), (n) => {
    const day = dayAfter("2024-01-01", n);
    const start = weekStart(day);
    assert.equal(new Date(start).getUTCDay(), 6);
    assert.ok(start <= day && day < dayAfter(start, 7));
  });
  await fc.assert(property, SEEDED);
  const played = (day, subject, answers, right) => (
    { ...NO_EFFORT, day, answers, right, subjects: { [subject]: { answers, right } } }
  );
  const week = weekOf("2027-01-02", [
    played("2027-01-01", "art", 50, 50),
    played("2027-01-02", "numbers", 4, 1),
    played("2027-01-05", "animals", 6, 6),
    played("2027-01-06", "memory", 2, 0),
    played("2027-01-08", "numbers", 4, 2),
  ], new Map([["2027-01-02", 9], ["2027-01-09", 30]]));
  assert.deepEqual([week.answers, week.right, week.minutes], [16, 9, 9]);
  assert.deepEqual(highlights(week), { strong: "animals", weak: "numbers" });
  assert.equal(weekFrom("2027-01-08", "2027-01-03"), "2027-01-02");
  for (const typed of ["2027-01-09", "2025-01-01", "2026-02-30", "soon"]) {
    assert.equal(weekFrom(typed, "2027-01-03"), null, typed);
  }
});

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { percentOf, scaleTop } from "@/components/charts/series.ts";
import { BANK_TARGET, coverageOf, towardsTarget } from "@/lib/admin/coverage.ts";
import { outsideStatus } from "@/lib/admin/outside_status.ts";
import { poolSizes } from "@/lib/admin/pools.ts";
import { Shelf } from "@/lib/bank/shelf.ts";
import { HOUR } from "@/lib/platform/clock.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { wallClockOf } from "@/lib/platform/wall_clock.ts";
import { gameAt } from "@/lib/site/games.ts";
import { noticeFrom, noticeText } from "@/lib/site/notice.ts";
import { isHidden } from "@/lib/site/options.ts";
import { addDays, latestPeriods, periodOf, PERIODS } from "@/lib/site/periods.ts";
import { visitOn } from "@/lib/site/visits.ts";

const SEEDED = { seed: 7, numRuns: 200 };

Deno.test("a week begins on Sunday, and periods run back across a year's end", () => {
  assert.deepEqual(latestPeriods("week", "2027-01-02", 2), ["2026-12-20", "2026-12-27"]);
  assert.equal(periodOf("week", "2027-01-03"), "2027-01-03");
  assert.deepEqual(latestPeriods("month", "2027-01-31", 3), ["2026-11", "2026-12", "2027-01"]);
  assert.deepEqual(latestPeriods("day", "2028-03-01", 2), ["2028-02-29", "2028-03-01"]);
});

Deno.test("however a browser wanders, it counts exactly once in each period and game", async () => {
  const step = fc.tuple(
    fc.constantFrom(0, 0, 1, 5, 40),
    fc.constantFrom(undefined, "quiz", "dots"),
  );
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      let [day, cookie] = ["2026-12-25", ""];
      const [counted, expected] = [[], new Set()];
      for (const [days, game] of steps) {
        day = addDays(day, days);
        const visit = visitOn(day, cookie, game);
        cookie = visit?.cookie ?? cookie;
        counted.push(...visit?.counts.map(String) ?? []);
        for (const period of PERIODS) expected.add(`${period},${periodOf(period, day)},visitors`);
        if (game) expected.add(`day,${day},opened:${game}`);
        if (game === "dots") expected.add(`day,${day},opened:mind`);
      }
      assert.deepEqual(counted.sort(), [...expected].sort());
    }),
    SEEDED,
  );
});

Deno.test("a spoilt cookie is as good as none, and is not sent back", () => {
  for (const cookie of ["2027-13-45", "x.quiz", "....", "2027-01-01.<b>.quiz"]) {
    assert.match(visitOn("2027-01-01", cookie, "duels").cookie, /^2027-01-01(\.quiz)?\.duels$/);
  }
});

Deno.test("an address names its game, and hiding the mind games hides each of them", () => {
  const paths = ["/play/draw", "/quiz", "/mind/paper", "/mind", "/kids/play", "/r/ABCD", "/"];
  assert.deepEqual(paths.map(gameAt), [
    "draw",
    "quiz",
    "paper",
    "mind",
    "kids",
    undefined,
    undefined,
  ]);
  assert.deepEqual(
    ["quiz", "mind", "lamha", "dots", "squares", "words", "search", "paper"].filter((game) =>
      isHidden({ hidden: ["mind"] }, game)
    ),
    ["mind", "lamha", "dots", "squares", "words", "search", "paper"],
  );
  assert.equal(isHidden({ hidden: ["dots"] }, "mind"), false);
});

Deno.test("a notice needs one language and an end within the coming year, in the site's zone", () => {
  const now = Date.UTC(2027, 0, 1);
  const from = (form) =>
    noticeFrom({ ar: "", en: "", fa: "سلام", ends: "", ...form }, now, "Asia/Riyadh");
  assert.equal(from({ fa: " \n" }).code, "bad_notice_empty");
  assert.equal(from({ en: "x".repeat(241) }).code, "bad_notice_long");
  for (
    const ends of [
      "2027-01-01T03:00",
      "2029-01-01T00:00",
      "2027-02-30T10:00",
      "2027-01-02T10:00Z",
      "soon",
    ]
  ) {
    assert.equal(from({ ends }).code, "bad_notice_end", ends);
  }
  assert.equal(from({ ends: "2027-01-01T05:00" }).endsAt, now + 2 * HOUR);
  assert.equal(wallClockOf(now + 2 * HOUR, "Asia/Riyadh"), "2027-01-01T05:00");
  assert.deepEqual(noticeText(from({}), "en"), { lang: "fa", text: "سلام" });
});

Deno.test("coverage reads no category, and one subject's surplus makes up for no other", () => {
  const shelf = (category, ar) =>
    new Shelf(category, { read: assert.fail, counts: { ar, en: 0, fa: 0 } });
  const shares = coverageOf([
    shelf({ subject: "maths" }, 4000),
    shelf({ subject: "maths" }, 3000),
    shelf({ subject: "numbers", audience: "kids" }, 25),
  ], "ar");
  assert.deepEqual(shares.filter(({ count }) => count > 0), [
    { part: "maths", count: 7000, target: 5000 },
    { part: "children", count: 25, target: 16_000 },
  ]);
  assert.deepEqual([towardsTarget(shares), BANK_TARGET], [5025, 76_000]);
});

Deno.test("a pool counts each fact once, and only what solo play can ask", () => {
  const line = (id, fact, wrong = ["a", "b", "c"]) => ({
    id,
    fact,
    difficulty: "easy",
    en: { text: id, answer: "x", wrong },
  });
  const category = { id: "c", subject: "sport", group: "sport", origin: "written" };
  const shelves = [
    new Shelf(category, [
      line("1", "one"),
      line("2", "one"),
      line("3", "two"),
      line("4", "three", []),
    ]),
    new Shelf({ ...category, group: "anime" }, [line("5", "four")]),
  ];
  assert.deepEqual(poolSizes(shelves, "en")[0], {
    subject: "sport",
    sizes: [0, 0, 2, 0, 0, 0, 0, 0, 0],
  });
  assert.equal(poolSizes(shelves, "ar")[0].sizes[2], 0);
});

Deno.test("the list of outside services says what is on, and holds no secret", () => {
  const status = outsideStatus(parseSettings({
    LAMMA_OFFLINE: "1",
    LAMMA_COMMONS_API: "http://127.0.0.1:9",
    LAMMA_TELEGRAM_TOKEN: "12:very-secret",
  }));
  assert.deepEqual(status.filter(({ isOn }) => isOn).map(({ name }) => name), [
    "commons",
    "telegram",
  ]);
  assert.doesNotMatch(JSON.stringify(status), /very-secret|127\.0/);
  const hasTmdb = (env) =>
    outsideStatus(parseSettings(env)).find(({ name }) => name === "tmdb").isOn;
  const key = { LAMMA_TMDB_KEY: "k" };
  assert.deepEqual([{}, key, { ...key, LAMMA_OFFLINE: "1" }].map(hasTmdb), [false, true, false]);
});

Deno.test("a chart's scale holds every value, has a whole middle, and wastes at most half", async () => {
  await fc.assert(
    fc.property(fc.nat(1e7), (value) => {
      const top = scaleTop([{ label: "", value }]);
      assert.ok(top >= value && top % 2 === 0 && top <= 2 * Math.max(1, value));
    }),
    SEEDED,
  );
  assert.deepEqual([percentOf(1, 0), percentOf(9, 4), percentOf(1, 4)], [0, 100, 25]);
});

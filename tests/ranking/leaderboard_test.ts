import assert from "node:assert/strict";
import * as fc from "fast-check";
import { badgesOf } from "@/lib/badges/badges.ts";
import { balanceOf, entriesOf } from "@/lib/ledger/ledger.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { leaderboard } from "@/lib/ranking/leaderboard.ts";
import { admitWaiting, eraseFromRankings } from "@/lib/ranking/member.ts";
import { rankIndexOf } from "@/lib/ranking/ranks.ts";
import { closeSeasons, pastSeasons, seasonEndsAt } from "@/lib/ranking/seasons.ts";
import { member } from "../accounts/support.ts";
import { openSite, openTestServices } from "../support/site.ts";
import { earn, enrol, rowsOf } from "./support.ts";

Deno.test("places equal a sort, and balances their ledgers, whatever happens at once", async () => {
  const players = [..."abcdef"];
  const amount = fc.oneof(
    fc.constantFrom(1, 7, 8, 64, -8, 511, 512),
    fc.integer({ min: -5000, max: 900_000 }),
  );
  const step = fc.record({
    player: fc.constantFrom(...players),
    amount,
    birthMonth: fc.constantFrom(undefined, undefined, "1990-01", "1990-01", null),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(step, { maxLength: 8 }), { maxLength: 5 }),
      async (bursts) => {
        await using services = await openTestServices();
        const listed = new Set();
        for (const burst of bursts) {
          const profiles = new Map(
            burst.filter((one) => one.birthMonth !== undefined).map((
              one,
            ) => [one.player, one.birthMonth]),
          );
          for (const [player, birthMonth] of profiles) {
            listed[birthMonth ? "add" : "delete"](
              player,
            );
          }
          await Promise.all([
            ...burst.map(({ player, amount }) =>
              earn(services, player, { competition: amount, answers: 1 })
            ),
            ...[...profiles].map(([player, birthMonth]) => enrol(services, player, { birthMonth })),
          ]);
        }
        const scores = await Promise.all(
          players.map((player) => balanceOf(services.kv, player, "competition")),
        );
        for (const [n, player] of players.entries()) {
          const entries = await entriesOf(services.kv, player, "competition");
          assert.equal(entries.reduce((sum, { amount }) => sum + amount, 0), scores[n]);
          const above = players.filter((other, m) =>
            listed.has(other) && scores[m] > scores[n]
          ).length;
          const rank = listed.has(player) && scores[n] > 0 ? above + 1 : null;
          const { top, yours } = await leaderboard(services.kv, "all", player);
          assert.deepEqual(yours, { score: scores[n], rank });
          assert.equal(top.find((row) => row.player === player)?.rank ?? null, rank);
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("100 identical postings at once pay once, in every account and table", async () => {
  await using services = await openTestServices();
  await enrol(services, "a");
  const outcomes = await Promise.all(
    range(100).map(() => earn(services, "a", { competition: 50, achievement: 6 }, "once")),
  );
  assert.equal(outcomes.filter((outcome) => outcome === "posted").length, 1);
  assert.deepEqual([
    await rowsOf(services, "all"),
    await balanceOf(services.kv, "a", "achievement"),
  ], [[["a", 1, 50]], 6]);
});

Deno.test("survival has its own table, and achievement points rank nowhere", async () => {
  await using services = await openTestServices();
  await enrol(services, "a");
  await earn(services, "a", { survival: 300, achievement: 500 });
  assert.deepEqual([await rowsOf(services, "all"), await rowsOf(services, "survival")], [[], [[
    "a",
    1,
    300,
  ]]]);
});

Deno.test("guests, unknown ages and teenagers with no parent play unranked, until they qualify", async () => {
  await using services = await openTestServices();
  await enrol(services, "unknown", { birthMonth: null });
  await enrol(services, "linked", { birthMonth: "2012-06", hasParent: true });
  await enrol(services, "nearly", { birthMonth: "2011-01" });
  for (const player of ["guest", "unknown", "linked", "nearly"]) {
    await earn(services, player, { competition: 100 });
  }
  const names = async () => (await rowsOf(services, "all")).map(([name]) => name);
  assert.deepEqual(await names(), ["linked"]);
  await enrol(services, "guest");
  services.clock.jump(32 * DAY);
  await admitWaiting(services);
  assert.deepEqual(await names(), ["guest", "linked", "nearly"]);
  assert.equal(
    (await rowsOf(services, "season:2027-01")).length,
    2,
    "a past season takes nobody in",
  );
});

Deno.test("a season turns over at midnight in Riyadh, keeps its history, and gives its badges once", async () => {
  await using services = await openTestServices();
  for (const [player, competition] of [["a", 900], ["b", 900], ["c", 500], ["d", 100]]) {
    await enrol(services, player);
    await earn(services, player, { competition });
  }
  assert.equal(seasonEndsAt(services), Date.UTC(2027, 0, 31, 21));
  services.clock.jump(seasonEndsAt(services) - services.clock.now() - 1);
  await closeSeasons(services);
  assert.deepEqual(await pastSeasons(services), []);

  services.clock.jump(1);
  await earn(services, "d", { competition: 2000 });
  await Promise.all([closeSeasons(services), closeSeasons(services)]);
  assert.deepEqual([await pastSeasons(services), await rowsOf(services, "season:2027-02")], [[
    "2027-01",
  ], [["d", 1, 2000]]]);
  const badges = await Promise.all(
    [..."abcd"].map(async (player) =>
      (await badgesOf(services.kv, player)).map(({ badge }) => badge)
    ),
  );
  assert.deepEqual(badges, [["season_gold"], ["season_gold"], ["season_bronze"], [
    "season_top_ten",
  ]]);

  await eraseFromRankings(services, "a");
  assert.deepEqual(await rowsOf(services, "season:2027-01"), [["b", 1, 900], ["c", 2, 500], [
    "d",
    3,
    100,
  ]]);
});

Deno.test("a rank needs both its points and its answers", () => {
  assert.deepEqual(
    [[2500, 30], [2499, 9000], [900_000, 29], [700_000, 8000]].map((figures) =>
      rankIndexOf(...figures)
    ),
    [1, 0, 0, 9],
  );
});

Deno.test("the page shows the top 100, your place below them, and why a guest has none", async () => {
  await using site = await openSite();
  const visitor = site.visitor();
  for (const n of range(130)) {
    await enrol(site.services, `<p${n}>`);
    await earn(site.services, `<p${n}>`, { competition: 1000 + n });
  }
  await earn(site.services, visitor.playerId, { competition: 1009 });
  assert.match(
    (await visitor.get("/leaderboards")).text,
    /when you make an account.*Your points: 10\.09/,
  );
  await member(site, "Amal", visitor);
  for (const board of ["all", "season&month=nonsense", "nonsense"]) {
    const { text } = await visitor.get(`/leaderboards?board=${board}`);
    assert.match(text, /Your place: 121</);
    assert.equal(text.match(/&lt;p\d+>/g).length, 100);
  }
});

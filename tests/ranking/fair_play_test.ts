import assert from "node:assert/strict";
import { caseOf, LAPSE_MS, SPELL_MS } from "@/lib/fairplay/case.ts";
import { logAnswer } from "@/lib/fairplay/log.ts";
import { inhumanPattern, RUN_LENGTH } from "@/lib/fairplay/patterns.ts";
import { appeal, decide, waitingCases } from "@/lib/fairplay/review.ts";
import { balancesOf } from "@/lib/ledger/ledger.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { admitWaiting, chooseCountry } from "@/lib/ranking/member.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { member } from "../accounts/support.ts";
import { openSite, openTestServices } from "../support/site.ts";
import { earn, enrol, rowsOf } from "./support.ts";

/** Times spread evenly about a median, in ratio, as people's do. */
function runOf(random, { accuracy, medianMs, spread }) {
  const wobble = () => range(3).reduce((sum) => sum + random.int(2001) / 1000 - 1, 0);
  return range(RUN_LENGTH).map(() => ({
    right: random.int(100) < accuracy,
    elapsedMs: medianMs * Math.exp(spread * wobble()),
  }));
}

Deno.test("quick, expert and blindly tapping people are not flagged, and scripts are", () => {
  const random = seededRandom(1);
  const flagged = (player) =>
    range(1000).filter(() => inhumanPattern(runOf(random, player))).length;
  assert.equal(flagged({ accuracy: 100, medianMs: 1300, spread: 0.25 }), 0);
  assert.equal(flagged({ accuracy: 95, medianMs: 4000, spread: 0.5 }), 0);
  assert.equal(flagged({ accuracy: 25, medianMs: 400, spread: 0.05 }), 0);
  assert.equal(flagged({ accuracy: 100, medianMs: 300, spread: 0.5 }), 1000);
  assert.equal(flagged({ accuracy: 95, medianMs: 3000, spread: 0.005 }), 1000);
});

/** One run like a script's, and the answer after it, at which the run is judged. */
async function cheat(services, player) {
  for (const n of range(RUN_LENGTH + 1)) {
    const commit = services.kv.atomic();
    await logAnswer(services, commit, {
      player,
      mode: "adventure",
      question: `q${n}`,
      right: true,
      elapsedMs: 50,
    });
    assert.ok((await commit.commit()).ok);
  }
  return (await caseOf(services.kv, player, services.clock.now())).step;
}

async function underReview(services, player) {
  await enrol(services, player, { name: "Bot" });
  await earn(services, player, { competition: 900, survival: 400 });
  for (const _ of range(3)) await cheat(services, player);
}

async function judge(services, verdict) {
  const [waiting] = await waitingCases(services.kv);
  return decide(services, "moderator", { ...waiting, verdict, reason: "seen" });
}

Deno.test("findings lead to a warning, a spell that ends by itself, then a review; nothing is deleted", async () => {
  await using services = await openTestServices();
  await enrol(services, "a");
  await earn(services, "a", { competition: 900 });
  const listed = async () => (await rowsOf(services, "all")).length;
  assert.deepEqual([await cheat(services, "a"), await listed()], ["warned", 1]);
  assert.deepEqual([await cheat(services, "a"), await listed()], ["held", 0]);
  services.clock.jump(SPELL_MS);
  await admitWaiting(services);
  assert.deepEqual(await rowsOf(services, "all"), [["a", 1, 900]]);
  assert.deepEqual([await cheat(services, "a"), await listed()], ["in_review", 0]);
  assert.equal(await judge(services, "clear"), null);
  assert.deepEqual([await rowsOf(services, "all"), await waitingCases(services.kv)], [[[
    "a",
    1,
    900,
  ]], []]);
});

Deno.test("a warning lapses", async () => {
  await using services = await openTestServices();
  await cheat(services, "a");
  services.clock.jump(LAPSE_MS);
  assert.equal(await cheat(services, "a"), "warned");
});

Deno.test("results are cancelled once after review, and an appeal gives them back to their own season", async () => {
  await using services = await openTestServices();
  await underReview(services, "a");
  const outcomes = await Promise.all([judge(services, "cancel"), judge(services, "cancel")]);
  assert.deepEqual(
    new Set(outcomes.map((outcome) => outcome?.code)),
    new Set([undefined, "case_changed"]),
  );
  const balances = () => balancesOf(services.kv, "a", ["competition", "survival"]);
  assert.deepEqual(await balances(), { competition: 0, survival: 0 });

  services.clock.jump(5 * SPELL_MS);
  await earn(services, "a", { competition: 50, survival: 100 });
  assert.equal((await appeal(services, "a", " ")).code, "bad_text");
  assert.equal(await appeal(services, "a", "It was my cat."), null);
  assert.equal((await appeal(services, "a", "Again.")).code, "nothing_to_appeal");
  assert.equal(await cheat(services, "a"), "in_review");
  await judge(services, "clear");
  assert.deepEqual(await balances(), { competition: 950, survival: 400 });
  const scores = await Promise.all(
    ["all", "season:2027-01", "season:2027-02"].map(async (table) =>
      (await rowsOf(services, table))[0][2]
    ),
  );
  assert.deepEqual(scores, [950, 900, 50]);
});

Deno.test("cancelled cups leave the purse with the table, and come back to the country chosen since", async () => {
  await using services = await openTestServices();
  await underReview(services, "a");
  await earn(services, "a", { cups: 75 });
  await chooseCountry(services, "a", "IR");
  const cups = async () => [
    (await balancesOf(services.kv, "a", ["cups"])).cups,
    ...await Promise.all(
      ["cups", "cups:IR", "cups:OM"].map(async (table) => (await rowsOf(services, table))[0]?.[2]),
    ),
  ];
  await judge(services, "cancel");
  assert.deepEqual(await cups(), [0, undefined, undefined, undefined]);
  await chooseCountry(services, "a", "OM");
  await appeal(services, "a", "It was my cat.");
  await judge(services, "clear");
  assert.deepEqual(await cups(), [75, 75, undefined, 75]);
});

Deno.test("a player sees their case and appeals; only other staff with the permission decide it", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const [player, support, analyst] = await Promise.all(
    ["Bot", "Support", "Analyst"].map((name) => member(site, name)),
  );
  await underReview(site.services, player.playerId);
  for (
    const [who, role] of [[player, "owner"], [support, "player_support"], [analyst, "analyst"]]
  ) {
    await kv.set(staffKeys.role(who.playerId), role);
  }
  for (const path of ["/leaderboards", "/adventure", "/survival", "/duels"]) {
    assert.match((await player.get(path)).text, /A moderator is reviewing/);
  }
  await player.post("/fair-play", { text: "<b>I am quick" });
  assert.match((await support.get("/admin/fair-play")).text, /Bot.*0\.05.*&lt;b>I am quick/s);

  const [{ version }] = await waitingCases(kv);
  const decision = { player: player.playerId, version, verdict: "cancel", reason: "A script" };
  assert.equal((await analyst.post("/admin/fair-play", decision)).status, 403);
  assert.match(
    (await player.post("/admin/fair-play", decision)).text,
    /own case.*value="A script"/s,
  );
  assert.equal((await support.post("/admin/fair-play", decision)).status, 303);
  const log = await Array.fromAsync(kv.list({ prefix: ["audit"] }), ({ value }) => value);
  const { actor, after } = log.find(({ act }) => act === "fair_play_cancel");
  assert.deepEqual([actor, after.reason, after.competition], [support.playerId, "A script", -900]);
});

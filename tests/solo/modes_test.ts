import assert from "node:assert/strict";
import { badgesOf } from "@/lib/badges/badges.ts";
import { changeQuestion } from "@/lib/content/change.ts";
import { DAILY } from "@/lib/daily/mode.ts";
import { dailyCard } from "@/lib/daily/set.ts";
import { DAY, HOUR } from "@/lib/platform/clock.ts";
import { leaderboard } from "@/lib/ranking/leaderboard.ts";
import { refreshRankings } from "@/lib/ranking/member.ts";
import { SURVIVAL } from "@/lib/survival/mode.ts";
import { openTestServices } from "../support/site.ts";
import { makeAccount, playerOf, smallLibrary } from "./support.ts";

const open = () => openTestServices({ library: smallLibrary() });
const badgeNames = async ({ kv }) => (await badgesOf(kv, "p")).map(({ badge }) => badge);
const TEN = "rrrrrwwwww";

Deno.test("survival ends with the third life, and only a better run raises the record", async () => {
  await using services = await open();
  await makeAccount(services, "p");
  await refreshRankings(services, "p");
  const player = playerOf(services, "p", SURVIVAL);
  await player.play("rrww");
  assert.match(player.step.open.prompt.id, /^hard/);
  assert.equal(await player.answer(true, 5001), "answer_late");
  await player.next();
  assert.deepEqual([player.step.phase, (await player.balances()).survival], ["ended", 400]);
  await player.play("rwww");
  assert.deepEqual(player.attempt.earned, {});

  await player.play("rrrrrrrrrr");
  assert.match(player.step.open.prompt.id, /^very_hard/);
  await player.play("www");
  assert.deepEqual(Object.values(await player.balances()), [0, 0, 0, 0, 10 * 200 + 200]);
  assert.deepEqual(player.progress, { runs: 3, mostRight: 10 });
  assert.deepEqual(await badgeNames(services), ["survivor_10"]);
  const rankIn = async (table) => (await leaderboard(services.kv, table, "p")).yours.rank;
  assert.deepEqual([await rankIn("survival"), await rankIn("all")], [1, null]);
});

async function dailyQuestions(player) {
  const ids = [];
  await player.start();
  while (player.step.phase === "question") {
    ids.push(player.step.open.prompt.id);
    await player.answer();
    await player.next();
  }
  return ids;
}

Deno.test("a day's challenge is the same for all in every language, and new the next day", async () => {
  await using services = await open();
  const playAs = (lang) => dailyQuestions(playerOf(services, lang, DAILY, lang));
  const [arabic, ...others] = await Promise.all(["ar", "en", "fa"].map(playAs));
  assert.deepEqual(others, [arabic, arabic]);
  services.clock.advance(DAY);
  assert.equal(new Set([...arabic, ...await playAs("ar")]).size, 20);
});

Deno.test("a question that is withdrawn leaves the day's challenge, and all get the same new one", async () => {
  await using services = await open();
  const first = playerOf(services, "first", DAILY);
  const before = await dailyQuestions(first);
  const { category, id } = (await dailyCard(services, first.attempt.day, 3)).question;
  const order = { category, id, revision: 0, step: { type: "withdraw" } };
  await changeQuestion(services, { id: "reviewer", reviews: true }, order);
  const [after, other] = await Promise.all(
    ["p", "q"].map((player) => dailyQuestions(playerOf(services, player, DAILY))),
  );
  assert.deepEqual(after, other);
  assert.deepEqual(after.toSpliced(3, 1), before.toSpliced(3, 1));
  assert.ok(!before.includes(after[3]));
});

Deno.test("the daily challenge pays once a day, ranks nobody, and absence takes nothing", async () => {
  await using services = await open();
  const player = playerOf(services, "p", DAILY);
  for (let day = 0; day < 3; day++) {
    await player.play(TEN);
    assert.equal(await player.start(), "daily_done");
    services.clock.advance(DAY);
  }
  services.clock.advance(5 * DAY);
  await player.play(TEN);
  assert.deepEqual(Object.values(await player.balances()), [0, 0, 20, 0, 0]);
  assert.deepEqual([player.progress.length, player.progress.best], [1, 3]);
  assert.deepEqual(await badgeNames(services), ["streak_3"]);
});

Deno.test("a challenge begun before midnight counts for its day; an older one lapses", async () => {
  await using services = await open();
  const player = playerOf(services, "p", DAILY);
  services.clock.advance(21 * HOUR - 30_000);
  await player.play(TEN, 10_000);
  assert.equal(player.progress.lastDay, "2027-01-01");
  await player.play("rr");
  services.clock.advance(DAY);
  await player.start();
  assert.deepEqual([player.attempt.day, player.view.number], ["2027-01-03", 1]);
});

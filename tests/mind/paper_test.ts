import assert from "node:assert/strict";
import { HOLDINGS } from "@/lib/accounts/holdings.ts";
import { coverOf } from "@/lib/mind/paper/cover.ts";
import { dayOfIssue, issueAt, paperOf } from "@/lib/mind/paper/issues.ts";
import { PAPER_KINDS, RANKING_DAYS, startIssue } from "@/lib/mind/paper/runs.ts";
import { hidingPlaces } from "@/lib/mind/search/rules.ts";
import { DAY, SECOND } from "@/lib/platform/clock.ts";
import { nextDayAt } from "@/lib/platform/days.ts";
import { deleteAt } from "@/lib/platform/kv.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import { setHidden } from "@/lib/site/options.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { answerSync, ownerTag } from "@/lib/sync/apply.ts";
import { member } from "../accounts/support.ts";
import { openSite, openTestServices } from "../support/site.ts";

const TODAY = 65;
const RIGHT = { guess: paperOf(TODAY).saying };
const WRONG = { guess: "ليس هذا" };

function enrol({ kv }, name, birthMonth = "1990-05") {
  return kv.set(playerKeys.profile(name), { name, birthMonth, hasParent: false, createdAt: 0 });
}

async function answer(services, player, given, { id = crypto.randomUUID(), issue = TODAY } = {}) {
  const items = [{ id, kind: "paper", payload: { issue, answer: given } }];
  const { outcomes: [outcome] } = await answerSync(
    { kinds: PAPER_KINDS, reads: {} },
    { services, player },
    { owner: ownerTag(player), items, reads: [] },
    { lang: "en", latinDigits: true },
  );
  return outcome.refused ? "refused" : outcome.result.saying;
}

async function solveIn(services, player, seconds) {
  const { standing } = await startIssue(services, player, TODAY);
  services.clock.jump(seconds * SECOND);
  await answer(services, player, RIGHT);
  return standing;
}

async function timesOf(services) {
  const { ranking } = await coverOf(services, "anyone", TODAY);
  return ranking?.map(({ name, seconds }) => [name, seconds]);
}

Deno.test("issue 1 is on 2026-10-29, and the issue turns at the site's midnight", () => {
  const riyadh = { LAMMA_TIME_ZONE: "Asia/Riyadh" };
  const moments = ["2026-10-29T20:59Z", "2026-10-29T21:00Z", "2028-10-28T12:00Z", "2020-01-01"];
  assert.deepEqual(moments.map((moment) => issueAt(Date.parse(moment), riyadh)), [1, 2, 731, 1]);
  assert.deepEqual([1, TODAY].map(dayOfIssue), ["2026-10-29", "2027-01-01"]);
});

Deno.test("the server times a first start, adds 30 s a wrong guess, and ranks it once", async () => {
  await using services = await openTestServices();
  await enrol(services, "sara");
  const shown = [await coverOf(services, "sara"), await startIssue(services, "sara", TODAY)];
  assert.ok(!JSON.stringify(shown).includes(RIGHT.guess));
  services.clock.jump(40 * SECOND);
  for (const id of ["resent-once", "resent-once"]) {
    assert.equal(await answer(services, "sara", WRONG, { id }), null);
  }
  const { standing, elapsedMs, wrongGuesses } = await startIssue(services, "sara", TODAY);
  assert.deepEqual([standing, elapsedMs, wrongGuesses], ["ranked", 40 * SECOND, 1]);
  services.clock.jump(5 * SECOND);
  await Promise.all([RIGHT, RIGHT].map((given) => answer(services, "sara", given)));
  assert.equal(await solveIn(services, "sara", 1), "replay");
  assert.deepEqual(await timesOf(services), [["sara", 75]]);
  const { result } = await coverOf(services, "sara");
  assert.deepEqual(result, { seconds: 75, place: 1, saying: RIGHT.guess });
});

Deno.test("finding every word solves it, even when the answer arrives the next day", async () => {
  await using services = await openTestServices();
  const { clock, settings } = services;
  await enrol(services, "omar");
  clock.jump(nextDayAt(clock.now(), settings) - clock.now() - 10 * SECOND);
  await startIssue(services, "omar", TODAY);
  const lines = hidingPlaces(paperOf(TODAY)).map((cells) => [cells.at(-1), cells[0]]);
  assert.equal(await answer(services, "omar", { lines: lines.map(() => lines[0]) }), null);
  clock.jump(60 * SECOND);
  assert.equal(await answer(services, "omar", { lines }), RIGHT.guess);
  assert.deepEqual(await timesOf(services), [["omar", 90]]);
});

Deno.test("guests, the young, late sign-ups and back issues play unranked", async () => {
  await using services = await openTestServices();
  await enrol(services, "young", "2013-01");
  assert.equal(await solveIn(services, "guest", 3), "guest");
  assert.equal(await solveIn(services, "young", 3), "young");
  await startIssue(services, "peeker", TODAY);
  await enrol(services, "peeker");
  assert.equal(await solveIn(services, "peeker", 3), "replay");
  await enrol(services, "late");
  services.clock.jump(DAY);
  assert.equal(await solveIn(services, "late", 3), "back_issue");
  assert.deepEqual(await timesOf(services), []);
});

Deno.test("tomorrow's paper, an unstarted one and a malformed answer are refused", async () => {
  await using services = await openTestServices();
  assert.equal((await coverOf(services, "a", TODAY + 1)).code, "not_found");
  assert.equal((await startIssue(services, "a", TODAY + 1)).code, "not_found");
  assert.equal(await answer(services, "a", RIGHT), "refused");
  await startIssue(services, "a", TODAY);
  assert.equal(await answer(services, "a", RIGHT, { issue: TODAY + 1 }), "refused");
  assert.equal(await answer(services, "a", { guess: "ا".repeat(121) }), "refused");
  assert.equal((await startIssue(services, "a", TODAY)).wrongGuesses, 0);
});

Deno.test("the ranking shows the ten fastest, forgets a deleted account, and expires", async () => {
  await using services = await openTestServices();
  for (let n = 12; n > 0; n--) {
    await enrol(services, `p${n}`);
    await solveIn(services, `p${n}`, n);
  }
  assert.deepEqual((await timesOf(services)).map(([, s]) => s), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  assert.equal((await coverOf(services, "p12")).result.place, 12);
  const { ownedBy, reachedFrom } = HOLDINGS.paper;
  for (const key of [...await reachedFrom(services.kv, "p3"), ...ownedBy("p3")]) {
    await deleteAt(services.kv, key);
  }
  const left = await Array.fromAsync(services.kv.list({ prefix: [] }));
  const holding = left.filter(({ key }) =>
    String(key[0]).startsWith("paper") && key.includes("p3")
  );
  assert.deepEqual(holding, []);
  assert.equal((await coverOf(services, "p12")).result.place, 11);
  services.clock.jump(RANKING_DAYS * DAY);
  assert.equal(await timesOf(services), undefined);
});

Deno.test("staff who try an issue, on its day or before, are not ranked in it", async () => {
  await using site = await openSite();
  const { services } = site;
  const owner = await member(site, "Amal");
  await services.kv.set(staffKeys.role(owner.playerId), "owner");
  const standingIn = async (issue) => (await coverOf(services, owner.playerId, issue)).standing;
  assert.equal((await startIssue(services, owner.playerId, TODAY)).standing, "ranked");
  for (const issue of [TODAY, TODAY + 2]) await owner.get(`/mind/paper?level=${issue}`);
  assert.equal(await solveIn(services, owner.playerId, 3), "previewed");
  assert.deepEqual(await timesOf(services), []);
  services.clock.jump(DAY);
  assert.equal(await standingIn(TODAY + 1), "ranked");
  services.clock.jump(DAY);
  assert.equal(await standingIn(TODAY + 2), "previewed");
});

Deno.test("a paper that the owner has hidden cannot be started", async () => {
  await using site = await openSite();
  const body = JSON.stringify({ issue: TODAY });
  const start = async () =>
    (await site.visitor().get("/api/paper", { method: "POST", body })).status;
  assert.equal(await start(), 200);
  await setHidden(site.services, "someone", "paper", true);
  await site.services.site.reload();
  assert.equal(await start(), 403);
});

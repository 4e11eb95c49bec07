import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { JOBS } from "@/jobs.ts";
import { sweepSnapshots } from "@/lib/backup/leftovers.ts";
import { lifetimeOf } from "@/lib/backup/lifetimes.ts";
import { keys as bankKeys } from "@/lib/bank/store.ts";
import { LINK_KEPT_MS } from "@/lib/board/round_link.ts";
import { keys as contentKeys } from "@/lib/content/store.ts";
import { runDueJobs } from "@/lib/jobs/runner.ts";
import { writeCached } from "@/lib/platform/cache.ts";
import { DAY, HOUR } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { putPacked } from "@/lib/platform/packed.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { countToday } from "@/lib/site/counts.ts";
import { answerSync, ownerTag } from "@/lib/sync/apply.ts";
import { sweepUploads, UNUSED_KEPT_MS } from "@/lib/upkeep/uploads.ts";
import { openRound } from "../board/support.ts";
import { pair, play } from "../duels/support.ts";
import { answer, runningQuiz } from "../rooms/support.ts";
import { FakeClock } from "../support/clock.ts";
import { dataFolder } from "../support/processes.ts";
import { openSite, openTestServices } from "../support/site.ts";
import { watchWrites } from "../support/writes.ts";

/** What players and the owner expect to keep. */
const RECORDS = [
  "ledger",
  "ledger_event",
  "board_result",
  "board_history",
  "count week",
  "count month",
];
/** One key for each option of a question, so they end where the bank does. */
const BY_QUESTION = ["picks", "duel_picks"];
/** Longer than a sweep keeps anything. */
const PERIOD_MS = 100 * DAY;

const kindOf = (key) => key[0] === "count" ? `count ${key[1]}` : key[0];
const allKeys = (kv, prefix = []) => Array.fromAsync(kv.list({ prefix }), ({ key }) => key);

async function strayUpload(kv) {
  const id = newSecret();
  for (const chunk of [0, 1]) await kv.set([...bankKeys.upload(id), chunk], new Uint8Array(8));
  return id;
}

async function anEvening(site, host, evening) {
  const { services } = site;
  const seats = await runningQuiz(site);
  for (const seat of seats) await answer(seat);

  const round = await openRound(site, host);
  await round.win(0, 0);
  await host.post(`/r/${round.code}/link`);
  await round.press({ type: "finish" });
  assert.equal((await play(services, await pair(services), [])).ending.reason, "played");
  await pair(services, "bot");

  for (const path of ["/survival", "/daily"]) {
    await host.post(path, { type: "start" });
    const scene = await host.get(path, { headers: { accept: "application/json" } });
    const { attempt, turn } = JSON.parse(scene.text).view;
    await host.post(path, { type: "answer", attempt, turn, option: 0 });
  }
  const item = { id: `evening-${evening}`, kind: "note", payload: null };
  await answerSync(
    { kinds: { note: () => true }, reads: {} },
    { services, player: host.playerId },
    { owner: ownerTag(host.playerId), items: [item], reads: [] },
  );
  await host.get("/", { headers: { "user-agent": "Mozilla/5.0 (X11; Linux) Firefox/130.0" } });
  services.site.recorder.count(countToday(services, "borrowed:en:history:easy"));
  await strayUpload(services.kv);
  await services.rooms.close();
  await Promise.all([services.answers.flush(), services.site.recorder.flush()]);
}

Deno.test("the same play, period after period, adds nothing lasting but the records", async () => {
  using kv = await Deno.openKv(":memory:");
  const expiring = new Map();
  watchWrites(kv, (key, _, expireIn) => expiring.set(key.join(" "), expireIn !== undefined));
  await using site = await openSite({ kv });
  const host = site.visitor();
  const periods = [];
  for (const evening of range(5)) {
    await anEvening(site, host, evening);
    site.clock.jump(PERIOD_MS);
    await runDueJobs(site.services, JOBS);
    const lasting = (await allKeys(kv)).filter((key) => !expiring.get(key.join(" ")));
    periods.push(Object.groupBy(lasting, kindOf));
  }
  const [early, last] = [periods[2], periods.at(-1)];
  const grown = Object.keys(last).filter((kind) => last[kind].length > (early[kind]?.length ?? 0));
  assert.deepEqual(grown.sort(), [...RECORDS, ...BY_QUESTION].sort());
  const temporary = new Set([...expiring].flatMap(([key, is]) => is ? key.split(" ")[0] : []));
  for (const kind of ["room", "hold", "round_link", "board_paid_card", "duel", "sync_receipt"]) {
    assert.ok(temporary.has(kind), kind);
  }
});

Deno.test("playing a round link starts its life again", async () => {
  await using site = await openSite();
  const host = site.visitor();
  const { location } = await host.post(`/r/${(await openRound(site, host)).code}/link`);
  const lives = [];
  watchWrites(site.services.kv, ([kind], _, ms) => kind === "round_link" && lives.push(ms));
  assert.equal((await site.visitor().post(location)).status, 303);
  assert.deepEqual(lives, [LINK_KEPT_MS]);
});

Deno.test("an upload goes only when nothing has shown it at two sweeps, a week apart", async () => {
  await using services = await openTestServices();
  const { kv, clock } = services;
  const [shown, earlier, late, ofDeleted] = await Array.fromAsync(range(5), () => strayUpload(kv));
  const showing = (id) => ({ media: { picture: { src: `/uploads/${id}.webp` } } });
  const [own, deleted] = ["a", "b"].map((letter) => `my-${letter.repeat(32)}`);
  await kv.set(bankKeys.ownCategory(own), {});
  await kv.set([...bankKeys.questionsIn(own), "q"], showing(shown));
  await kv.set([...bankKeys.questionsIn(deleted), "q"], showing(ofDeleted));
  await kv.set([...contentKeys.versions("q"), 1], { content: showing(earlier) });
  const stored = async () => new Set((await allKeys(kv, bankKeys.uploads())).map(([, id]) => id));

  for (const waitMs of [0, UNUSED_KEPT_MS - 1]) {
    clock.jump(waitMs);
    await sweepUploads(services);
    assert.equal((await stored()).size, 5);
  }
  await kv.set([...bankKeys.questionsIn("space"), "q"], { change: showing(late) });
  clock.jump(1);
  await sweepUploads(services);
  assert.deepEqual(await stored(), new Set([shown, earlier, late]));
  assert.deepEqual(await allKeys(kv, bankKeys.unusedUploads()), []);
  assert.deepEqual((await allKeys(kv, bankKeys.questions())).map(([, id]) => id), [own, "space"]);
});

Deno.test("the copy of a killed backup goes after a day, and nothing else does", async () => {
  using folder = dataFolder();
  const clock = new FakeClock();
  const ages = {
    "snapshot-1a2b3c4d5e6f7a8b": 25,
    "snapshot-ffffffffffffffff": 23,
    "snapshot-20260101": 25,
    mine: 25,
  };
  for (const [name, hours] of Object.entries(ages)) {
    const [path, then] = [join(folder.path, name), new Date(clock.now() - hours * HOUR)];
    await Deno.mkdir(path);
    await Deno.writeTextFile(join(path, "lamma.kv"), "copy");
    await Deno.utime(path, then, then);
  }
  await sweepSnapshots({ kvFile: join(folder.path, "lamma.kv"), clock });
  const left = Object.keys(ages).map((name) => existsSync(join(folder.path, name)));
  assert.deepEqual(left, [false, true, true, true]);
});

Deno.test("a restore expires a finished duel and a PIN's tries, but no open duel or PIN", () => {
  assert.equal(lifetimeOf(["duel", "id"], { ending: {} }), 30 * DAY);
  assert.ok(lifetimeOf(["family_pin", "id", "tries"], 1) > 0);
  for (
    const key of [["duel", "id"], ["duel", "id", 0], ["family_pin", "id"], ["upload", "id", 0]]
  ) {
    assert.equal(lifetimeOf(key, { ending: null }), undefined);
  }
});

Deno.test("a write that the table of lifetimes disagrees with is a fault in any test", async () => {
  await using services = await openTestServices();
  await writeCached(services, ["unheard_of"], true, HOUR);
  await writeCached(services, ["ink"], true, 2 * DAY);
  await putPacked(services.kv, ["room"], true, undefined);
  await services.kv.set(["hold", "a test's own"], {});
  assert.deepEqual(services.faults.splice(0).map((fault) => fault.match(/"\w+" \w+/)[0]), [
    '"unheard_of" expires',
    '"ink" lives',
    '"room" is',
  ]);
});

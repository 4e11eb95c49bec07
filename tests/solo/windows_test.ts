import assert from "node:assert/strict";
import * as fc from "fast-check";
import { PRACTICE } from "@/lib/adventure/practice.ts";
import { BANK_DECK, loadRecency, recordShown } from "@/lib/bank/seen.ts";
import { keys } from "@/lib/bank/store.ts";
import { History } from "@/lib/bank/windows/history.ts";
import { DAY, HOUR, SECOND } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { latestCounts, totalOf } from "@/lib/site/counts.ts";
import { keys as siteKeys } from "@/lib/site/store.ts";
import { dueAt } from "@/lib/solo/question.ts";
import { SURVIVAL } from "@/lib/survival/mode.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { openTestServices } from "../support/site.ts";
import {
  arriveAt,
  assertLedgerAddsUp,
  makeAccount,
  playerOf,
  smallLibrary,
  stage,
} from "./support.ts";

const REFUSING = { LAMMA_DRY_POOL: "refuse" };
const open = (counts, env) => openTestServices({ library: smallLibrary(counts), env });
const factOf = (player) => player.step.open?.prompt.fact;

async function starter(services, name, { isAccount = true } = {}) {
  if (isAccount) await makeAccount(services, name);
  const player = playerOf(services, name, stage(1));
  await player.start();
  return player;
}

Deno.test("a question that was only shown returns after 30 days, and practice stays open", async () => {
  await using services = await open({ very_easy: 1 });
  const shownAt = services.clock.now();
  const player = await starter(services, "p");
  services.clock.advance(30 * DAY - 1);
  await player.see();
  await player.next();
  assert.deepEqual(player.step, { phase: "paused", dry: { returnsAt: shownAt + 30 * DAY } });
  services.clock.advance(1);
  await player.start();
  assert.equal(factOf(player), "very_easy-0");
  await playerOf(services, "p", PRACTICE).play("rrr");
});

Deno.test("a shown question is reserved until its time runs out, extra time included", async () => {
  await using services = await open({ very_easy: 1 });
  await arriveAt(services, "p", 1, { helps: { time: 1 } });
  await (await starter(services, "p")).help("time");
  services.clock.advance(35 * SECOND);
  const other = await starter(services, "q");
  assert.equal(other.step.dry.returnsAt, services.clock.now() + 1);
  services.clock.advance(1);
  await other.start();
  assert.equal(factOf(other), "very_easy-0");
});

Deno.test("an account's answer locks a question for 48 hours, and a guest's does not", async () => {
  await using services = await open({ very_easy: 1 }, REFUSING);
  await (await starter(services, "guest", { isAccount: false })).answer();
  await (await starter(services, "p")).answer(false, 5000);
  const other = await starter(services, "q", { isAccount: false });
  assert.equal(other.step.dry.returnsAt, services.clock.now() + 48 * HOUR);
  services.clock.advance(48 * HOUR);
  await other.start();
  assert.equal(factOf(other), "very_easy-0");
});

Deno.test("a dry pool takes a neighbour, then the oldest lock, which is counted", async () => {
  await using services = await open({ very_easy: 2, easy_relative: 1, easy: 1, medium: 5 });
  const facts = [];
  for (const name of range(7)) {
    const player = await starter(services, `p${name}`);
    facts.push(factOf(player));
    await player.answer(true, SECOND);
  }
  assert.deepEqual(facts.slice(2), ["easy_relative-0", "easy-0", ...facts.slice(0, 3)]);
  assert.equal(totalOf(await latestCounts(services, "day", 1), "borrowed:"), 3);
});

Deno.test("locks that another process made are honoured, however many", async () => {
  await using services = await open({ very_easy: 200 }, REFUSING);
  const hold = { reservedUntil: 0, lockedUntil: services.clock.now() + HOUR };
  for (const n of range(199)) {
    await services.kv.set([...keys.holds(), hash32(`very_easy-${n}`)], hold);
  }
  assert.equal(factOf(await starter(services, "p")), "very_easy-199");
});

Deno.test("players who start at once never get the same question", async () => {
  await using services = await open({ very_easy: 20 });
  const players = await Promise.all(range(20).map((n) => starter(services, `p${n}`)));
  assert.equal(new Set(players.map(factOf).filter(Boolean)).size, 20);
});

Deno.test("what a room showed counts as seen alone, and the other way round", async () => {
  await using services = await open({ very_easy: 2 });
  await recordShown(services, ["host", "p"], ["very_easy-0"]);
  const player = await starter(services, "p");
  assert.equal(factOf(player), "very_easy-1");
  await player.answer();
  await player.next();
  assert.equal(player.step.phase, "paused");
  const recency = await loadRecency(services.kv, BANK_DECK, ["p"]);
  assert.deepEqual([recency("very_easy-1") > 0, recency("easy-1")], [true, 0]);
});

Deno.test("a history with no room left forgets nothing, and makes new facts wait", async () => {
  using kv = await Deno.openKv(":memory:");
  const now = Date.UTC(2027, 0, 1);
  const full = Uint32Array.from(range(8000).flatMap((n) => [10 * n, now / SECOND]));
  await kv.set([...keys.shown("p"), 0], full);
  const commit = kv.atomic();
  (await History.load(kv, "p")).record(commit, [90_000, 7], now + DAY);
  await commit.commit();
  const history = await History.load(kv, "p");
  const waits = [0, 90_000, 7, 17].map((hash) => history.returnsAt(hash));
  assert.deepEqual(waits, [now + 30 * DAY, now + 30 * DAY, now + 31 * DAY, 0]);
});

const NAMES = ["account 1", "account 2", "account 3", "guest"];
const WAITS = [0, 0, 1, 999, 4 * SECOND, 31 * SECOND, 47 * HOUR, 48 * HOUR, 29 * DAY, 30 * DAY];

/** After a wait, several seats move at once. A seat is a player on one of two devices. */
const rounds = fc.array(
  fc.record({
    waitMs: fc.constantFrom(...WAITS),
    seats: fc.uniqueArray(fc.nat(2 * NAMES.length - 1), { minLength: 1, maxLength: 6 }),
    isRight: fc.boolean(),
  }),
  { minLength: 25, maxLength: 35 },
);

/** Plays the rounds, and gives every showing, with the time of its answer if it got one. */
async function playOut(services, script) {
  const seats = [];
  for (const name of NAMES) {
    if (name !== "guest") await makeAccount(services, name);
    await arriveAt(services, name, 101);
    for (const mode of [stage(101), SURVIVAL]) seats.push([name, playerOf(services, name, mode)]);
  }
  const showings = [];
  for (const { waitMs, seats: moving, isRight } of script) {
    services.clock.advance(waitMs);
    const at = services.clock.now();
    await Promise.all(moving.map(async (index) => {
      const [name, seat] = seats[index];
      await seat.see();
      if (seat.step?.phase === "question") {
        await seat.answer(isRight);
        const showing = showings.findLast((shown) => shown.seat === seat);
        return Object.assign(showing, { until: at - 1, answeredAt: at });
      }
      await (seat.step?.phase === "reveal" ? seat.next() : seat.start());
      if (seat.step.phase !== "question") return;
      showings.push({ name, seat, at, fact: factOf(seat), until: dueAt(seat.step.open) });
    }));
  }
  return showings;
}

for (const policy of ["refuse", "oldest"]) {
  Deno.test(`the windows hold for interleaved players and clocks, with dry pools set to ${policy}`, async () => {
    let [shown, early] = [0, 0];
    const holds = fc.asyncProperty(rounds, async (script) => {
      await using services = await open({ hard: 4, very_hard: 3 }, { LAMMA_DRY_POOL: policy });
      const showings = await playOut(services, script);
      let whileLocked = 0;
      for (const [index, { name, at, fact }] of showings.entries()) {
        const earlier = showings.slice(0, index).filter((other) => other.fact === fact);
        for (const before of earlier) {
          assert.ok(before.name !== name || at - before.at >= 30 * DAY, "30 days");
          assert.ok(at > before.until, "reserved");
        }
        const isLocked = ({ name, answeredAt }) => name !== "guest" && at - answeredAt < 48 * HOUR;
        if (earlier.some(isLocked)) whileLocked++;
      }
      const counts = await Array.fromAsync(services.kv.list({ prefix: siteKeys.counts("day") }));
      const counted = counts.filter(({ key }) => key.at(-1).startsWith("borrowed:"))
        .reduce((sum, { value }) => sum + Number(value.value), 0);
      assert.equal(whileLocked, policy === "refuse" ? 0 : counted);
      for (const name of NAMES) await assertLedgerAddsUp(services.kv, name);
      shown += showings.length;
      early += whileLocked;
    });
    await fc.assert(holds, { seed: 5, numRuns: 12, endOnFailure: true });
    assert.ok(shown > 300, `${shown} shown`);
    assert.equal(early > 0, policy === "oldest");
  });
}

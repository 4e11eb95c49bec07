// What spares the store and the processor, and must change nothing that a player can tell.
import assert from "node:assert/strict";
import { setImmediate } from "node:timers";
import { loadRecency, recordSeen } from "@/lib/bank/seen.ts";
import { keys as bankKeys } from "@/lib/bank/store.ts";
import { HOUR } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { getWithOthers } from "@/lib/platform/shared_reads.ts";
import { DORMANT_GRACE_MS, DORMANT_MS, GRACE_MS, POLL_MS, SWEEP_MS } from "@/lib/rooms/limits.ts";
import { Presence } from "@/lib/rooms/presence.ts";
import { keys, loadRoom } from "@/lib/rooms/store.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { failed, judged } from "@/tools/bench/result.ts";
import { tableOf } from "@/tools/bench/table.ts";
import { openSite } from "../support/site.ts";

function countCalls(object, method) {
  const counted = { calls: 0 };
  const original = object[method].bind(object);
  object[method] = (...given) => (counted.calls++, original(...given));
  return counted;
}

Deno.test("a command counts once long after it left the part that each move writes", async () => {
  await using site = await openSite();
  const [host] = await site.room("quiz", ["Host"]);
  await host.act({ id: "bot", type: "add_bot" });
  for (const n of range(60)) await host.act({ id: `lock ${n}`, type: "lock", on: n % 2 === 0 });
  assert.equal((await host.act({ id: "bot", type: "add_bot" })).playerCount, 2);
  const { room } = await loadRoom(site.services.kv, host.code, site.clock.now());
  assert.ok(room.done.length < 30);
  assert.equal(room.done.length + room.doneEarlier.length, 61);
});

Deno.test("a room left open on a TV is polled slowly, until someone acts", async () => {
  await using site = await openSite();
  const { rooms, kv } = site.services;
  const [host] = await site.room("quiz", ["Host"]);
  await host.view();
  rooms.connect(host.code, { playerId: null, lang: "en", send() {}, close() {} });
  const reads = countCalls(kv, "get");
  const pollsInMinute = async () => {
    reads.calls = 0;
    for (const _ of range(30)) {
      site.clock.advance(POLL_MS);
      // The poll's read starts one turn later, and the store answers in order.
      await new Promise((resolve) => setImmediate(resolve));
      await kv.getMany([keys.head(host.code)]);
    }
    return reads.calls;
  };
  site.clock.advance(DORMANT_MS + SWEEP_MS);
  await host.view();
  assert.ok([1, 2, 3].includes(await pollsInMinute()));
  await host.act({ type: "lock", on: true });
  assert.ok(await pollsInMinute() >= 15);
});

Deno.test("another process sees a dormant seat as present, from a report every two minutes", async () => {
  using kv = await Deno.openKv(":memory:");
  let now = 0;
  const [here, there] = range(2).map(() => new Presence({ kv, clock: { now: () => now } }, "ROOM"));
  const room = { seats: [{ name: "Host" }] };
  const writes = countCalls(kv, "set");
  for (; now < HOUR; now += SWEEP_MS) {
    assert.deepEqual(await there.silentSeats(room), []);
    here.heard(0, DORMANT_GRACE_MS);
    assert.deepEqual(await here.silentSeats(room), []);
  }
  assert.ok(writes.calls <= 1 + HOUR / DORMANT_GRACE_MS);

  here.heard(0);
  await here.silentSeats(room);
  now += GRACE_MS;
  assert.deepEqual(await there.silentSeats(room), [0]);
});

Deno.test("a history keeps its order across both its values, and the long one is seldom written", async () => {
  using kv = await Deno.openKv(":memory:");
  const long = bankKeys.seen("amal", "deck");
  await kv.set(long, Uint32Array.of(hash32("oldest"), hash32("again")));
  const versions = new Set();
  const facts = [...range(250).map(String), "again"];
  for (const fact of facts) {
    await recordSeen(kv, "deck", ["amal"], [fact]);
    versions.add((await kv.get(long)).versionstamp);
  }
  const recency = await loadRecency(kv, "deck", ["amal"]);
  assert.deepEqual(["oldest", ...facts].map(recency), range(252).map((n) => 1 / (252 - n)));
  assert.equal(recency("unseen"), 0);
  assert.equal(versions.size, 3);
});

Deno.test("reads of one turn share calls, and a later read sees a later write", async () => {
  using kv = await Deno.openKv(":memory:");
  for (const n of range(12)) await kv.set([n], n);
  const reads = countCalls(kv, "getMany");
  const entries = await Promise.all(range(13).map((n) => getWithOthers(kv, [n])));
  assert.deepEqual(entries.map(({ value }) => value), [...range(12), null]);
  assert.equal(reads.calls, 2);
  await kv.set([12], "new");
  assert.equal((await getWithOthers(kv, [12])).value, "new");
});

Deno.test("a benchmark's result is judged before rounding, and says when it was scaled down", () => {
  const measure = { name: "b", unit: "ms", value: 1.0004, baseline: 1, target: 1 };
  const near = judged(measure);
  assert.deepEqual([near.ratio, near.met], [1, false]);
  assert.equal(judged({ ...measure, rule: "ratio at least" }).met, true);
  assert.equal(judged({ ...measure, baseline: 9, rule: "value at most" }).met, false);
  assert.equal(judged({ ...measure, value: NaN }).met, false);
  const table = tableOf([judged({ ...measure, scaledDown: "one run" }), failed("c", "it broke")]);
  assert.match(table, /b \(scaled down\).*only one run.*\n.*failed.*it broke/);
});

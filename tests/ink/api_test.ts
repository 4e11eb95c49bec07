import assert from "node:assert/strict";
import { LOOK_MS } from "@/lib/ink/ink.ts";
import { BATCH_RATE, MAX_BATCHES, MAX_MARKS_PER_BATCH } from "@/lib/ink/limits.ts";
import { appendBatch, KEPT_MS, keys } from "@/lib/ink/store.ts";
import { range } from "@/lib/platform/list.ts";
import { FakeClock } from "../support/clock.ts";
import { openSite } from "../support/site.ts";
import { fill, line, startDrawing, UNDO } from "./support.ts";

const DOT = line([[1, 1]]);
const SHEET = { code: "ABCD", playId: "play", turn: 0 };

async function easel(site) {
  const table = await startDrawing(await site.room("draw", ["A", "B"]));
  const post = (body, { token } = table.drawer) => site.api(table.path, { token, body });
  return {
    ...table,
    post,
    refusal: async (body, seat) => (await post(body, seat)).body.error,
    read: async (query = "", from = site) =>
      (await from.api(table.path + query)).body.batches.flatMap(({ marks }) => marks),
  };
}

Deno.test("batches come back in order, from any place, and leave the room unchanged", async () => {
  await using site = await openSite();
  const { post, read, host } = await easel(site);
  const { version } = await host.view();
  await post({ seq: 0, marks: [DOT, fill([5, 5])] });
  await post({ seq: 1, marks: [UNDO] });
  assert.deepEqual(await read(), [DOT, fill([5, 5]), UNDO]);
  assert.deepEqual(await read("?from=1"), [UNDO]);
  assert.equal((await host.view()).version, version);
});

Deno.test("a repeated batch counts once, and an overtaken one is told what came first", async () => {
  await using site = await openSite();
  const { post, read } = await easel(site);
  const batch = { seq: 0, pen: "one", marks: [DOT] };
  const replies = await Promise.all([post(batch), post(batch), post(batch)]);
  replies.push(await post({ seq: 0, pen: "other", marks: [UNDO] }));
  for (const reply of replies) assert.deepEqual(reply, { status: 200, body: { batches: [batch] } });
  assert.deepEqual(await read(), [DOT]);
});

Deno.test("only the drawer draws, and only during their turn", async () => {
  await using site = await openSite();
  const { refusal, read, host, guesser, drawer, path } = await easel(site);
  const body = { seq: 0, marks: [DOT] };
  assert.equal(await refusal(body, guesser), "not_your_turn");
  assert.equal(await refusal(body, {}), "no_seat");
  assert.equal(await refusal(body, { token: "unknown" }), "bad_token");
  const early = await site.api(path.replace(/0$/, "1"), { token: drawer.token, body });
  assert.equal(early.body.error, "wrong_phase");
  await host.act({ type: "skip" });
  assert.equal(await refusal(body), "too_late");
  assert.deepEqual(await read(), []);
});

Deno.test("a malformed or oversized batch is refused, and the drawing is kept", async () => {
  await using site = await openSite();
  const { post, refusal, read, path } = await easel(site);
  await post({ seq: 0, marks: [DOT] });
  const badMarks = [
    ...[[800, 0], [0, 600], [-1, 0], [0.5, 0], ["1", 1], [1]].map((point) => line([point])),
    line([]),
    line(range(501).map(() => [1, 1])),
    line([[1, 1]], { color: "#123456" }),
    line([[1, 1]], { width: 9999 }),
    fill([0, 1e9]),
    { type: "text" },
    null,
  ];
  const bodies = [
    ...badMarks.map((mark) => ({ seq: 1, marks: [DOT, mark] })),
    ...[-1, 2, "1", undefined].map((seq) => ({ seq, marks: [DOT] })),
    { seq: 1, marks: [] },
    { seq: 1, marks: range(MAX_MARKS_PER_BATCH + 1).map(() => DOT) },
    "{not json",
  ];
  for (const body of bodies) {
    const { status, body: { error, message } } = await post(body);
    assert.deepEqual([status, error, message], [
      400,
      "bad_stroke",
      "That stroke could not be drawn.",
    ]);
  }
  assert.equal(await refusal(" ".repeat(40_000)), "too_large");
  for (const end of ["x", "-1", "0?from=-1", "0?wait=perhaps"]) {
    assert.equal((await site.api(path.replace(/0$/, end))).body.error, "bad_request", end);
  }
  assert.equal((await site.api(path.replace(/0$/, "5"))).status, 404);
  assert.deepEqual(await read(), [DOT]);
});

Deno.test("two minutes of fast scribbling fit; a flood of fills does not", async () => {
  await using site = await openSite();
  const { post, refusal } = await easel(site);
  const second = line(range(120).map((n) => [n % 2 * 27, n]));
  let seq = 0;
  for (; seq < 60; seq++) assert.equal((await post({ seq, marks: [second, second] })).status, 200);
  const marks = range(MAX_MARKS_PER_BATCH).map(() => fill([0, 0]));
  while ((await post({ seq, marks })).status === 200) seq++;
  assert.equal(await refusal({ seq, marks }), "canvas_full");
  assert.equal(seq, 64);
});

Deno.test("a drawing takes a limited number of batches, each stored with an expiry", async () => {
  using kv = await Deno.openKv(":memory:");
  const expiries = [];
  const watched = {
    getMany: (keys) => kv.getMany(keys),
    atomic() {
      const commit = kv.atomic();
      const set = commit.set.bind(commit);
      commit.set = (key, value, options) => expiries.push(options) && set(key, value, options);
      return commit;
    },
  };
  await kv.set(keys.batch(SHEET, MAX_BATCHES - 2), { weight: 0 });
  const append = (seq) => appendBatch(watched, SHEET, { seq, marks: [DOT] });
  assert.equal(await append(MAX_BATCHES - 1), null);
  assert.equal((await append(MAX_BATCHES)).code, "canvas_full");
  assert.deepEqual(expiries, [{ expireIn: KEPT_MS }]);
});

Deno.test("batches sent too fast are refused for a moment", async () => {
  await using site = await openSite();
  const { refusal } = await easel(site);
  const send = (seq) => refusal({ seq, marks: [DOT] });
  for (const seq of range(BATCH_RATE.burst)) assert.equal(await send(seq), undefined);
  assert.equal(await send(BATCH_RATE.burst), "too_fast");
  site.clock.advance(100);
  assert.equal(await send(BATCH_RATE.burst), undefined);
});

Deno.test("a waiting reader is woken by a batch, with no time passing, and by closing", async () => {
  await using site = await openSite();
  const { ink } = site.services;
  const batch = { seq: 0, pen: "", marks: [DOT] };
  const waiting = [ink.wait(SHEET, 0), ink.wait(SHEET, 0)];
  assert.deepEqual(await ink.read(SHEET, 0), []);
  await ink.add(SHEET, batch);
  assert.deepEqual(await Promise.all(waiting), [[batch], [batch]]);
  const unanswered = ink.wait(SHEET, 1);
  await ink.close();
  assert.deepEqual(await unanswered, []);
});

Deno.test("a second server on the same file follows a drawing, and takes it over", async () => {
  const folder = await Deno.makeTempDir();
  try {
    using kv = await Deno.openKv(`${folder}/kv`);
    using otherKv = await Deno.openKv(`${folder}/kv`);
    await using other = await openSite({ kv: otherKv, clock: new FakeClock(LOOK_MS) });
    let table;
    {
      await using site = await openSite({ kv });
      table = await easel(site);
      assert.deepEqual(await table.read("", other), []);
      const waiting = table.read("?wait=1", other);
      await table.post({ seq: 0, marks: [DOT] });
      // A wait may run out empty on a busy machine; a browser then asks again.
      assert.deepEqual((await waiting)[0] ?? (await table.read("?wait=1", other))[0], DOT);
    }
    await other.api(table.path, { token: table.drawer.token, body: { seq: 1, marks: [UNDO] } });
    assert.deepEqual(await table.read("", other), [DOT, UNDO]);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
});

Deno.test("a new game clears its room's drawings, and no other room's", async () => {
  await using site = await openSite();
  const [first, neighbour] = [await easel(site), await easel(site)];
  for (const { post } of [first, neighbour]) await post({ seq: 0, marks: [DOT] });
  await first.host.act({ type: "switch", game: "draw", abandon: true });
  assert.equal((await site.api(first.path)).status, 404);
  await first.host.act({ type: "start" });
  const left = site.services.kv.list({ prefix: keys.room(first.host.code) });
  assert.deepEqual(await Array.fromAsync(left), []);
  assert.deepEqual(await neighbour.read(), [DOT]);
});

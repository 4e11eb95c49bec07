import assert from "node:assert/strict";
import { historyOf } from "@/lib/board/history.ts";
import { balanceOf, post } from "@/lib/ledger/ledger.ts";
import { keys } from "@/lib/ledger/store.ts";
import { keys as rankingKeys } from "@/lib/ranking/store.ts";
import { checkBooks } from "@/tools/faults/books.ts";
import { runFaults } from "@/tools/faults/run.ts";
import { enrol } from "../ranking/support.ts";
import { openSite, openTestServices } from "../support/site.ts";

Deno.test("kills, drops, repeats and failing commits lose nothing and double nothing", async () => {
  const { problems, ...counts } = await runFaults(3, 1);
  assert.deepEqual(problems, []);
  assert.deepEqual(Object.keys(counts).filter((name) => counts[name] === 0), []);
});

Deno.test("the books notice a wrong balance, a doubled event and a stray row", async () => {
  await using services = await openTestServices();
  const { kv } = services;
  await enrol(services, "ava");
  const win = { player: "ava", account: "cups", amount: 25, event: "win" };
  await post(services, win);
  assert.deepEqual(await checkBooks(kv), { balances: 1, rankingRows: 1, problems: [] });

  await kv.delete(keys.paidEvent("ava", "win"));
  await post(services, win);
  await kv.set(keys.balance("ava", "cups"), { amount: 51, entries: 2 });
  await kv.set([...rankingKeys.rows("cups"), -9, "bob"], true);
  assert.deepEqual((await checkBooks(kv)).problems, [
    "ava cups: the balance is 51, and the ledger adds up to 50",
    "ava cups: an event is posted twice",
    "no member explains ranking_row cups -9 bob = true",
  ]);
});

Deno.test("two rooms that draw one code at once both open, under different codes", async () => {
  await using services = await openTestServices();
  const { rooms, random } = services;
  const { int, pick } = random;
  Object.assign(random, { int: () => 0, pick: ([first]) => first });
  const wanted = { game: "quiz", name: "Host", lang: "en" };
  const opening = ["ava", "bob"].map((playerId) => rooms.create({ playerId, address: "" }, wanted));
  await Promise.race(opening);
  Object.assign(random, { int, pick });
  const found = await Array.fromAsync(opening, ({ code }) => rooms.find(code, { playerId: null }));
  assert.deepEqual(found.map(({ seats }) => seats[0].playerId), ["ava", "bob"]);
});

Deno.test("a round whose reward cannot be stored stays on the table until it is", async () => {
  await using site = await openSite();
  const { kv, faults } = site.services;
  const [host] = await site.room("board", ["Host"]);
  await host.act({ type: "start" });
  await host.act({ type: "open", card: 0 });
  await host.act({ type: "reveal", question: 1 });

  const getMany = kv.getMany;
  kv.getMany = () => Promise.reject(new Error("the store is down"));
  await host.act({ type: "award", question: 1, team: 0 });
  assert.equal((await host.act({ type: "finish" })).phase, "finished");
  assert.equal((await host.act({ type: "switch", game: "quiz" })).error, "server_error");
  assert.ok(faults.splice(0).length > 0);

  kv.getMany = getMany;
  assert.equal((await host.act({ type: "switch", game: "quiz" })).phase, "lobby");
  assert.equal(await balanceOf(kv, host.playerId, "shop"), 1);
  assert.equal((await historyOf(kv, host.playerId)).rounds.length, 1);
});

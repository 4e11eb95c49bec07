import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ownedHelps } from "@/lib/board/shop.ts";
import { balanceOf, entriesOf, post } from "@/lib/ledger/ledger.ts";
import { range } from "@/lib/platform/list.ts";
import { openSite, openTestServices } from "../support/site.ts";
import { openRound } from "./support.ts";

async function shopperWith(site, amount) {
  const shopper = site.visitor();
  await post(site.services, { player: shopper.playerId, account: "shop", amount, event: "gift" });
  return shopper;
}

Deno.test("50 purchases at once, with points for one, buy exactly one", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const shopper = await shopperWith(site, 30);
  await Promise.all(
    range(50).map((n) => shopper.post("/shop", { help: n % 2 ? "freeze" : "block", copy: 1 })),
  );
  assert.deepEqual(Object.values(await ownedHelps(kv, shopper.playerId)), [1]);
  assert.equal(await balanceOf(kv, shopper.playerId, "shop"), 0);
  assert.equal((await entriesOf(kv, shopper.playerId, "shop")).length, 2);
});

Deno.test("a double tap buys one copy, and copies stop at their limit", async () => {
  await using site = await openSite();
  const shopper = await shopperWith(site, 500);
  for (const copy of [1, 1, 2, 3]) {
    assert.equal((await shopper.post("/shop", { help: "call", copy })).status, 303);
  }
  assert.equal((await shopper.post("/shop", { help: "call", copy: 4 })).status, 409);
  await shopper.post("/shop", { help: "cut", copy: 1 });
  assert.equal((await shopper.post("/shop", { help: "cut", copy: 2 })).status, 409);
  assert.equal(await balanceOf(site.services.kv, shopper.playerId, "shop"), 500 - 3 * 15 - 35);
});

Deno.test("a purchase without the points names the price and the balance", async () => {
  await using site = await openSite();
  const reply = await (await shopperWith(site, 7)).post("/shop", { help: "search", copy: 1 });
  assert.equal(reply.status, 409);
  assert.match(reply.text, /role="alert">[^<]*20[^<]*7/);
});

Deno.test("every team gets what was bought, unless it is switched off for the round", async () => {
  await using site = await openSite();
  const host = await shopperWith(site, 100);
  for (const help of ["call", "search"]) await host.post("/shop", { help, copy: 1 });
  const { teams } = await (await openRound(site, host, { help: "call" })).view();
  for (const { helps } of teams) {
    assert.deepEqual(helps.map(({ help, left }) => [help, left]), [
      ["two_answers", 1],
      ["call", 2],
      ["steal_turn", 1],
    ]);
  }
});

Deno.test("a balance is the sum of its entries, and never negative, whatever is posted at once", async () => {
  await using services = await openTestServices();
  const posting = fc.record({
    amount: fc.integer({ min: -20, max: 20 }),
    event: fc.constantFrom(..."abcdefgh"),
  });
  let players = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(posting, { maxLength: 20 }), async (postings) => {
      const player = `p${++players}`;
      await Promise.all(postings.map((one) => post(services, { ...one, player, account: "shop" })));
      const entries = await entriesOf(services.kv, player, "shop");
      let sum = 0;
      for (const { amount } of entries) assert.ok((sum += amount) >= 0);
      assert.equal(await balanceOf(services.kv, player, "shop"), sum);
      assert.equal(new Set(entries.map(({ event }) => event)).size, entries.length);
    }),
    { seed: 1, numRuns: 30 },
  );
});

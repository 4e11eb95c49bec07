// The device's queue against the real route and KV, with a disk and a network that can fail.
import assert from "node:assert/strict";
import { z } from "zod";
import { linkedFrom } from "@/lib/app_cache/links.ts";
import { DOTS, withSolved } from "@/lib/mind/dots/progress.ts";
import { MIND_GAMES } from "@/lib/mind/games.ts";
import { LocalProgress } from "@/lib/mind/local.ts";
import { progressOf } from "@/lib/mind/saved.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { kindOf, ownerTag } from "@/lib/sync/apply.ts";
import { SyncQueue } from "@/lib/sync/queue.ts";
import { Shelf } from "@/lib/sync/shelf.ts";
import { OFFLINE_PAGES } from "@/offline.ts";
import { SYNC } from "@/sync.ts";
import { alertIn, anotherDevice, everything, member, PASSWORD } from "../accounts/support.ts";
import { FakeClock } from "../support/clock.ts";
import { openSite } from "../support/site.ts";

/** Unlike a merge, this shows when it is applied twice. */
SYNC.kinds.tally = kindOf(z.int(), ({ player }, amount, commit) => {
  commit.sum(["tally", player], BigInt(amount));
  return Promise.resolve(amount);
});

const tallyOf = async (site, { playerId }) =>
  Number((await site.services.kv.get(["tally", playerId])).value?.value ?? 0);
const pointsOf = async (site, { playerId }) =>
  (await progressOf(site.services.kv, playerId, DOTS)).points;

async function sync(visitor, request, headers) {
  const body = JSON.stringify({
    owner: ownerTag(visitor.playerId),
    items: [],
    reads: [],
    ...request,
  });
  const { status, text } = await visitor.get("/api/sync", { method: "POST", body, headers });
  return { status, ...JSON.parse(text) };
}

const dotsItem = (progress) => ({
  id: newSecret(),
  kind: "mind",
  payload: { game: "dots", progress },
});
const save = (visitor, points) => sync(visitor, { items: [dotsItem({ ...DOTS.empty, points })] });
const codeOf = async (visitor) =>
  (await sync(visitor, { reads: ["mind/code"] })).reads["mind/code"].code;

/** A browser. `link` is "up", "down" or "loses replies"; `open()` is a page load. */
function deviceOf(visitor) {
  const device = { stored: new Map(), link: "up", isFull: false, clock: new FakeClock() };
  const { stored } = device;
  const disk = {
    get: (key) => Promise.resolve(structuredClone(stored.get(key))),
    update: (key, change) =>
      device.isFull
        ? Promise.reject(new Error("full"))
        : Promise.resolve(void stored.set(key, structuredClone(change(stored.get(key))))),
    keys: () => Promise.resolve([...stored.keys()]),
    delMany: (keys) => Promise.resolve(keys.forEach((key) => stored.delete(key))),
  };
  async function send(request) {
    if (device.link === "down") throw new Error("no network");
    const { status, ...reply } = await sync(visitor, request);
    if (device.link === "loses replies") throw new Error("cut off");
    return status === 200 ? reply : null;
  }
  device.open = async () => {
    if (device.link !== "down") await visitor.get("/mind/dots");
    const signedOwner = () => visitor.cookies.get("lamma_owner") || null;
    const around = { shelf: new Shelf(disk), clock: device.clock, newId: newSecret };
    const queue = new SyncQueue({ ...around, signedOwner, send });
    const page = { queue, shown: null };
    const local = new LocalProgress(queue, DOTS, ({ points }) => page.shown = points);
    page.settle = async () => {
      // A reply can make the page send once more.
      for (const _ of range(3)) await queue.flush();
      return queue.status.state;
    };
    page.solve = async (level, score) => {
      await local.update((before) => withSolved(before, level, score));
      return page.settle();
    };
    local.follow();
    await local.load();
    await page.settle();
    return page;
  };
  return device;
}

Deno.test("items arrive exactly once through no network, lost replies and reloads", async () => {
  await using site = await openSite();
  const visitor = site.visitor();
  const device = deviceOf(visitor);
  const first = await device.open();
  device.link = "down";
  for (const _ of range(45)) await first.queue.enqueue("tally", 1);
  assert.equal(await first.settle(), "offline");
  device.link = "loses replies";
  const second = await device.open();
  assert.deepEqual([second.queue.status.state, await tallyOf(site, visitor)], ["offline", 20]);
  device.link = "up";
  const saved = new Promise((done) =>
    second.queue.watch(({ state }) => state === "saved" && done())
  );
  // Both pages retry by themselves, at the same moment.
  device.clock.advance(MINUTE);
  await Promise.all([saved, first.settle()]);
  assert.equal(await tallyOf(site, visitor), 45);
  assert.deepEqual(device.stored.get(`queue/${ownerTag(visitor.playerId)}`), []);
});

Deno.test("two devices of an account play offline, and both end with the best of each", async () => {
  await using site = await openSite();
  const amal = await member(site, "Amal");
  const devices = [amal, await anotherDevice(site, amal)].map(deviceOf);
  const [phone, laptop] = [await devices[0].open(), await devices[1].open()];
  for (const device of devices) device.link = "down";
  await phone.solve(1, 300);
  await laptop.solve(1, 250);
  await laptop.solve(2, 260);
  for (const device of devices) device.link = "up";
  for (const page of [phone, laptop, phone]) assert.equal(await page.settle(), "saved");
  for (const points of [phone.shown, laptop.shown, await pointsOf(site, amal)]) {
    assert.deepEqual(points, [300, 260]);
  }
});

Deno.test("a guest's progress follows them into an account, and never to the next player", async () => {
  await using site = await openSite();
  const browser = site.visitor();
  const device = deviceOf(browser);
  const asGuest = await device.open();
  device.link = "down";
  await asGuest.solve(1, 300);
  await member(site, "Amal", browser);
  device.link = "up";
  const asAmal = await device.open();
  assert.deepEqual([asAmal.shown, await pointsOf(site, browser)], [[300], [300]]);

  device.link = "down";
  await asAmal.solve(2, 310);
  await browser.post("/account/sign-out");
  assert.deepEqual((await device.open()).shown, []);
  device.link = "up";
  assert.deepEqual((await device.open()).shown, []);
  await asAmal.solve(3, 320);
  assert.ok(asAmal.queue.status.turn > 0);
  const copies = await Array.fromAsync(site.services.kv.list({ prefix: ["mind_progress"] }));
  assert.deepEqual(copies.map(({ value }) => value.points), [[300]]);

  await browser.post("/account/sign-in", { name: "Amal", password: PASSWORD });
  assert.deepEqual((await device.open()).shown, [300, 310, 320]);
});

Deno.test("the server applies nothing that is sent in another player's name", async () => {
  await using site = await openSite();
  const visitor = site.visitor();
  const items = [{ id: newSecret(), kind: "tally", payload: 1 }];
  const reply = await sync(visitor, { owner: "other", items, reads: ["mind/dots"] });
  assert.deepEqual([reply.outcomes, reply.reads, await tallyOf(site, visitor)], [[], {}, 0]);
});

Deno.test("a full disk is reported, and play still reaches the server", async () => {
  await using site = await openSite();
  const visitor = site.visitor();
  const device = deviceOf(visitor);
  const page = await device.open();
  await page.solve(1, 300);
  device.isFull = true;
  assert.equal(await page.solve(2, 310), "cannot_save");
  assert.deepEqual([page.shown, await pointsOf(site, visitor)], [[300, 310], [300, 310]]);
});

Deno.test("a device's damaged or impossible copy gives way to the server's", async () => {
  await using site = await openSite();
  const visitor = site.visitor();
  const tag = ownerTag(visitor.playerId);
  await save(visitor, [300]);
  const impossible = { ...DOTS.empty, points: [9999, 9999] };
  for (const [copy, state] of [["junk", "saved"], [null, "saved"], [impossible, "refused"]]) {
    const device = deviceOf(visitor);
    device.stored.set(`kept/${tag}/mind/dots`, copy).set(`queue/${tag}`, [7, { id: 1 }]);
    const page = await device.open();
    assert.deepEqual([page.shown, page.queue.status.state], [[300], state]);
    assert.deepEqual(device.stored.get(`kept/${tag}/mind/dots`).points, [300]);
  }
});

Deno.test("bad items and requests are refused in the reader's language, and change nothing", async () => {
  await using site = await openSite();
  const visitor = site.visitor({ lang: "ar" });
  await save(visitor, [300]);
  const before = await everything(site.services.kv);
  const items = [
    ...[null, "x", {}, { ...DOTS.empty, more: 1 }, { ...DOTS.empty, best: 500 }].map(dotsItem),
    ...[[376], [-1], [1.5], Array(401).fill(1)].map((points) =>
      dotsItem({ ...DOTS.empty, points })
    ),
    { ...dotsItem(), payload: { game: "constructor", progress: {} } },
    { ...dotsItem(), kind: "constructor" },
  ];
  const { outcomes } = await sync(visitor, { items, reads: ["__proto__"] });
  assert.equal(outcomes.length, items.length);
  for (const { refused } of outcomes) assert.match(refused.message, /[ا-ي]/);
  const statusOf = async (...request) => (await sync(visitor, ...request)).status;
  assert.equal(await statusOf({ items: [dotsItem("x".repeat(300_000))] }), 413);
  assert.equal(await statusOf({ items: range(21).map(() => dotsItem(DOTS.empty)) }), 400);
  assert.equal(await statusOf({}, { origin: "http://elsewhere.test" }), 403);
  assert.deepEqual(await everything(site.services.kv), before);
  for (const _ of range(120)) await statusOf({});
  assert.equal(await statusOf({}), 429);
});

Deno.test("a code in any digits joins two guests, until one of them leaves", async () => {
  await using site = await openSite();
  const [phone, laptop] = [site.visitor(), site.visitor()];
  await save(phone, [300]);
  await save(laptop, [100, 200]);
  const code = await codeOf(phone);
  const typed = code.replace(/\d/g, (d, n) => (n < 6 ? "٠١٢٣٤٥٦٧٨٩" : "۰۱۲۳۴۵۶۷۸۹")[d])
    .replace(/^(....)(....)/, " $1-$2 ");
  assert.equal((await laptop.post("/mind", { code: typed })).status, 303);
  await save(phone, [0, 0, 50]);
  for (const each of [phone, laptop]) assert.deepEqual(await pointsOf(site, each), [300, 200, 50]);
  assert.equal(await codeOf(laptop), code);

  await phone.post("/mind", { act: "leave" });
  await save(phone, [0, 0, 0, 60]);
  assert.deepEqual(await pointsOf(site, phone), [300, 200, 50, 60]);
  assert.deepEqual(await pointsOf(site, laptop), [300, 200, 50]);
  assert.equal((await laptop.post("/mind", { code })).status, 404);
});

Deno.test("a wrong code is explained and kept in its box, and guesses run out", async () => {
  await using site = await openSite();
  const code = await codeOf(site.visitor());
  const short = await site.visitor().post("/mind", { code: "12<b>" });
  assert.match(alertIn(short), /has 12 digits/);
  assert.match(short.text, /value="12&lt;b>"/);
  const guesses = await Promise.all(
    range(32).map((n) => site.visitor().post("/mind", { code: String(n).padStart(12, "0") })),
  );
  const wrong = guesses.filter(({ status }) => status === 404);
  assert.equal(wrong.length, 30);
  assert.match(alertIn(wrong[0]), /No progress has that code/);
  assert.equal((await site.visitor().post("/mind", { code })).status, 429);
  site.clock.advance(MINUTE);
  assert.equal((await site.visitor().post("/mind", { code })).status, 303);
});

Deno.test("an export has the progress and not the code; deletion leaves nothing of the player", async () => {
  await using site = await openSite();
  const [amal, friend] = [await member(site, "Amal"), site.visitor()];
  await save(amal, [321]);
  const code = await codeOf(amal);
  await friend.post("/mind", { code });
  const { text } = await amal.get("/account/export");
  assert.deepEqual(JSON.parse(text).mind[0].value.points, [321]);
  assert.ok(!text.includes(code) && !text.includes(friend.playerId));
  await amal.post("/account/data", { sure: "yes", current: PASSWORD });
  const left = (await everything(site.services.kv)).join();
  assert.ok(!left.includes(amal.playerId) && !left.includes(code));
  assert.deepEqual(await pointsOf(site, friend), [321]);
});

Deno.test("a game's page is the same for every player, and all its offline files exist", async () => {
  await using site = await openSite();
  const amal = await member(site, "Amal");
  await save(amal, [321]);
  await codeOf(amal);
  const html = async (visitor, path) => (await visitor.get(path)).text.replace(/nonce="\w+"/g, "");
  assert.equal(await html(amal, "/mind"), await html(site.visitor(), "/mind"));
  for (const game of MIND_GAMES) {
    const page = await html(amal, `/mind/${game.id}`);
    assert.equal(page, await html(site.visitor(), `/mind/${game.id}`));
    const urls = [...linkedFrom(page), ...OFFLINE_PAGES.get(`/mind/${game.id}`) ?? []];
    for (const kind of [".js", ".css", ".woff2"]) assert.ok(urls.some((url) => url.includes(kind)));
    for (const url of urls) assert.equal((await amal.get(url)).status, 200, url);
  }
});

Deno.test("only those who manage the games may list the levels or jump to one", async () => {
  await using site = await openSite();
  const [owner, player] = [await member(site, "Amal"), await member(site, "Badr")];
  await site.services.kv.set(staffKeys.role(owner.playerId), "owner");
  for (const { id, levels } of MIND_GAMES.filter(({ levels }) => levels)) {
    const list = `/admin/games/levels?game=${id}&page=${Math.ceil(levels / 50)}`;
    const jump = `/mind/${id}?level=${levels}`;
    assert.ok((await owner.get(list)).text.includes(`href="${jump}"`), id);
    assert.match((await owner.get(jump)).text, /A staff trial/);
    for (const path of [list, jump]) assert.equal((await player.get(path)).status, 403, path);
  }
  assert.match((await owner.get("/admin/games/levels?game=search")).text, /<bdi>Fruit</);
  assert.match((await owner.get("/mind/dots?level=٤٠")).text, /"jump":40/);
  assert.match((await owner.get("/mind/dots?level=401")).text, /Choose from 1 to 400/);
});

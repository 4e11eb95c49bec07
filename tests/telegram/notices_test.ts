import assert from "node:assert/strict";
import { cancelNotice, enqueueNotice, FRESH_MS } from "@/lib/outbox/outbox.ts";
import { HOUR, MINUTE, SECOND } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { PACE, RETRY_MS } from "@/lib/telegram/limits.ts";
import { FakeClock } from "../support/clock.ts";
import { failure, OMID, openBotSite, openStandIn, SARA } from "./stand_in.ts";

async function notify({ services: { kv }, clock }, player, more = {}) {
  const commit = kv.atomic();
  const notice = { player, kind: "turn", duel: "abc", rival: "امید", key: "k", ...more };
  enqueueNotice(commit, notice, clock.now());
  await commit.commit();
}

async function assertEmpty(kv) {
  for (const name of ["outbox", "outbox_due"]) {
    assert.deepEqual(await Array.fromAsync(kv.list({ prefix: [name] })), []);
  }
}

function noticeTest(name, run) {
  Deno.test(name, async () => {
    await using standIn = openStandIn();
    await using site = await openBotSite(standIn);
    await run({ standIn, site, sara: await site.launch(SARA) });
    await assertEmpty(site.services.kv);
  });
}

noticeTest("a notice is plain text in its player's language", async ({ standIn, site, sara }) => {
  await notify(site, sara.player, { rival: "<b>@x</b>" });
  await site.deliver();
  await sara.get("/account?lang=en");
  await notify(site, sara.player);
  await site.deliver(SECOND);
  const [first, second] = standIn.messages;
  assert.equal(first.chat_id, SARA.id);
  assert.match(first.text, /نوبت شماست.*<b>@\u2060x/);
  assert.equal(first.parse_mode, undefined);
  const [[button]] = first.reply_markup.inline_keyboard;
  assert.equal(button.web_app.url, "https://lamma.test/telegram?start=duel_abc");
  assert.match(second.text, /Your turn/);
});

noticeTest("a reminder waits; the cancelled, stale and chatless go unsent", async (given) => {
  const { standIn, site, sara: { player } } = given;
  const dueAt = site.clock.now() + HOUR;
  await notify(site, player, { kind: "reminder", dueAt });
  await notify(site, player, { kind: "reminder", dueAt, key: "played" });
  await notify(site, "nobody");
  const commit = site.services.kv.atomic();
  cancelNotice(commit, player, "played");
  await commit.commit();
  await site.deliver(HOUR - 1);
  assert.equal(standIn.messages.length, 0);
  await site.deliver(1);
  await notify(site, player);
  site.clock.jump(FRESH_MS.turn);
  await site.deliver();
  assert.deepEqual(standIn.messages.map(({ text }) => text[0]), ["⏰"]);
});

noticeTest("a 429 rests the whole bot for as long as it asks", async ({ standIn, site, sara }) => {
  standIn.mishaps.push(() => failure(429, { retry_after: 7 }));
  await notify(site, sara.player);
  await site.deliver();
  await notify(site, (await site.launch(OMID)).player);
  await site.deliver(7 * SECOND - 1);
  assert.equal(standIn.called("sendMessage").length, 1);
  await site.deliver(1);
  assert.equal(standIn.messages.length, 2);
});

noticeTest("an outage is retried ever more slowly, and logged once", async (given) => {
  const { standIn, site, sara } = given;
  await standIn.until(() => standIn.called("setChatMenuButton").length > 0);
  standIn.mishaps.push(() => new Response("<html>", { status: 502 }), () => failure(500));
  await notify(site, sara.player);
  const tries = [];
  for (const ms of [0, RETRY_MS.first, RETRY_MS.first, RETRY_MS.first, HOUR]) {
    await site.deliver(ms);
    tries.push(standIn.called("sendMessage").length);
  }
  assert.deepEqual(tries, [1, 2, 2, 3, 3]);
  assert.equal(standIn.messages.length, 1);
  const logged = site.services.faults.splice(0);
  assert.equal(logged.length, 1);
  assert.doesNotMatch(logged[0], /made-up/);
});

noticeTest("a notice to someone who blocked the bot is dropped", async (given) => {
  const { standIn, site, sara } = given;
  standIn.mishaps.push(() => failure(403));
  await notify(site, sara.player);
  await site.deliver();
  await site.deliver(HOUR);
  assert.equal(standIn.called("sendMessage").length, 1);
});

noticeTest("a slow call holds up no page and no other chat", async ({ standIn, site, sara }) => {
  const slow = Promise.withResolvers();
  standIn.mishaps.push(() => slow.promise);
  await notify(site, sara.player);
  await sara.get("/duels");
  await standIn.until(() => standIn.called("sendMessage").length === 1);
  await notify(site, (await site.launch(OMID)).player);
  await sara.get("/duels");
  await standIn.until(() => standIn.messages.length === 1);
  slow.resolve();
  await site.deliver();
  assert.deepEqual(standIn.messages.map(({ chat_id }) => chat_id), [OMID.id, SARA.id]);
});

Deno.test("two instances send each notice once, within the limits that they share", async () => {
  using kv = await Deno.openKv(":memory:");
  const clock = new FakeClock();
  await using standIn = openStandIn();
  await using one = await openBotSite(standIn, { kv, clock });
  await using two = await openBotSite(standIn, { kv, clock });
  const deliver = async (ms) => {
    clock.advance(ms);
    await Promise.all([one.deliver(), two.deliver()]);
  };
  const players = [];
  for (const id of range(30)) players.push((await one.launch({ ...SARA, id: id + 1 })).player);
  for (const player of players) {
    for (const key of ["a", "b"]) await notify(one, player, { key, duel: key });
  }
  for (const count of [PACE.perSecond, 2 * PACE.perSecond]) {
    await deliver(count === PACE.perSecond ? 0 : SECOND);
    const chats = standIn.messages.slice(count - PACE.perSecond).map(({ chat_id }) => chat_id);
    assert.deepEqual([chats.length, new Set(chats).size], [PACE.perSecond, PACE.perSecond]);
  }
  for (const ms of [SECOND, SECOND, 5 * MINUTE]) await deliver(ms);
  assert.equal(standIn.messages.length, 60);
  assert.equal(new Set(standIn.messages.map((message) => JSON.stringify(message))).size, 60);
  await assertEmpty(kv);
});

Deno.test("a restart between a commit and its notice still delivers it, once", async () => {
  using kv = await Deno.openKv(":memory:");
  await using standIn = openStandIn();
  {
    await using before = await openBotSite(standIn, { kv });
    const { player } = await before.launch(SARA);
    await before.deliver();
    await notify(before, player);
  }
  assert.equal(standIn.messages.length, 0);
  for (const _ of range(2)) {
    await using after = await openBotSite(standIn, { kv });
    await after.services.telegram.bot.courier.idle();
    assert.equal(standIn.messages.length, 1);
  }
});

Deno.test("a move made while Telegram is down is told after a restart", async () => {
  using kv = await Deno.openKv(":memory:");
  const clock = new FakeClock();
  await using standIn = openStandIn();
  {
    await using before = await openBotSite(standIn, { kv, clock });
    const opened = await (await before.launch(SARA)).post("/duels", { type: "friend" });
    const path = opened.headers.get("lamma-location").replace("/duels/", "/duels/join/");
    standIn.mishaps.push(() => failure(500));
    const joined = await before.visitor().post(path, { type: "accept", name: "امید" });
    assert.equal(joined.status, 303);
    await before.deliver();
    assert.equal(before.services.faults.splice(0).length, 1);
  }
  await using after = await openBotSite(standIn, { kv, clock });
  await after.deliver(MINUTE);
  await after.deliver(MINUTE);
  assert.deepEqual(standIn.messages.map(({ text }) => /امید.*شروع شد/.test(text)), [true]);
});

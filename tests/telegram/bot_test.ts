import assert from "node:assert/strict";
import { ban } from "@/lib/bans/bans.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { searchNames } from "@/lib/players/search.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { pathFromStart, startFromPath } from "@/lib/telegram/links.ts";
import { command, OMID, openBotSite, openStandIn, SARA } from "./stand_in.ts";

const GROUP = { id: -100200, type: "supergroup" };

Deno.test("a start value names one of three kinds of page, or else the duels", () => {
  for (const path of ["/duels/join/a_b-C", "/duels/a_b-C", "/r/ABCD"]) {
    assert.equal(pathFromStart(startFromPath(path)), path);
  }
  for (const start of [null, "", "join_", "duel_../admin", "x_y", `room_${"a".repeat(60)}`]) {
    assert.equal(pathFromStart(start), "/duels");
  }
});

Deno.test("the webhook needs its secret, and a repeated update acts once", async () => {
  await using standIn = openStandIn();
  await using site = await openBotSite(standIn);
  await standIn.until(() => standIn.called("setWebhook").length > 0);
  const [{ url, secret_token }] = standIn.called("setWebhook");
  assert.equal(url, "https://lamma.test/api/telegram/webhook");
  for (const wrong of ["", "guess"]) {
    assert.equal(await site.hook(command(1, "/start"), wrong), 401);
  }
  for (const odd of [null, {}, { update_id: 2, message: { text: 5 } }, command(3, "/other")]) {
    assert.equal(await site.hook(odd, secret_token), 200);
  }
  const update = command(4, "/start join_abc");
  await Promise.all([site.hook(update), site.hook(update)]);
  await site.deliver();
  await site.hook(update);
  await site.deliver(MINUTE);
  assert.equal(standIn.messages.length, 1);
  assert.match(standIn.messages[0].text, /دعوت/);
  assert.match(JSON.stringify(standIn.messages[0].reply_markup), /telegram\?start=join_abc/);
  assert.deepEqual(standIn.called("getUpdates"), []);
});

Deno.test("with no public address the bot polls, and confirms what it has acted on", async () => {
  await using standIn = openStandIn();
  await using site = await openBotSite(standIn, { env: { LAMMA_PUBLIC_URL: "" } });
  standIn.push(command(8, "/start", { id: 5, first_name: "Ann", language_code: "de" }));
  await standIn.until(() => standIn.called("getUpdates").some(({ offset }) => offset === 9));
  await site.deliver();
  assert.deepEqual(standIn.messages.map(({ text }) => /Welcome/.test(text)), [true]);
  assert.deepEqual(standIn.called("setWebhook"), []);
  assert.equal(await site.hook(command(9, "/start")), 404);
});

Deno.test("/quiz opens a room for its sender, and the result is posted once", async () => {
  await using standIn = openStandIn();
  await using site = await openBotSite(standIn);
  await site.hook(command(1, "/quiz@another_bot", OMID, GROUP));
  await site.hook(command(2, "/quiz@lamma_test_bot", SARA, GROUP));
  await site.deliver();
  const [[{ url }]] = standIn.messages[0].reply_markup.inline_keyboard;
  const [, code] = url.match(/^https:\/\/t\.me\/lamma_test_bot\?startapp=room_([A-Z]{4})$/);
  const host = site.seat(code, (await site.launch(SARA)).token);
  await site.join(code, "<i>Omid</i>");
  let view = await host.act({ type: "start" });
  const { correct } = (await site.stateOf(code)).deck.cards[0];
  await host.act({ type: "answer", round: 1, option: correct });
  while (view.phase !== "finished") view = await host.act({ type: "skip" });
  await site.join(code, "Late");
  await site.deliver(MINUTE);
  await site.deliver(MINUTE);
  assert.deepEqual(standIn.messages.map(({ chat_id }) => chat_id), [GROUP.id, GROUP.id]);
  assert.match(
    standIn.messages[1].text,
    /🥇 \u2068سارا\u2069: [۱-۹][۰-۹]+ امتیاز\n.🥈 \u2068<i>Omid/,
  );
});

Deno.test("/quiz opens no room for a banned player", async () => {
  await using standIn = openStandIn();
  await using site = await openBotSite(standIn);
  const { kv } = site.services;
  await site.hook(command(1, "/quiz", SARA, GROUP));
  await site.deliver();
  const [player] = (await searchNames(kv, SARA.first_name)).keys();
  await kv.set(staffKeys.role("owner"), "owner");
  const ruling = { actor: "owner", player, reason: "Spam" };
  assert.equal(await ban(site.services, ruling, { length: "1", unit: "hours" }), null);
  await site.hook(command(2, "/quiz", SARA, GROUP));
  await site.deliver(MINUTE);
  assert.deepEqual(standIn.messages.map(({ reply_markup }) => Boolean(reply_markup)), [
    true,
    false,
  ]);
  assert.match(standIn.messages[1].text, /تعلیق/);
});

import assert from "node:assert/strict";
import { sign, signData } from "@tma.js/init-data-node";
import { DAY, HOUR } from "@/lib/platform/clock.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { devicesOf } from "@/lib/players/devices.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { configFrom } from "@/lib/telegram/config.ts";
import { userFromInitData } from "@/lib/telegram/init_data.ts";
import { MINI_APP_DEVICES } from "@/lib/telegram/limits.ts";
import { keys } from "@/lib/telegram/store.ts";
import { openSite } from "../support/site.ts";
import { initDataFor, OMID, openBotSite, openStandIn, SARA, TOKEN } from "./stand_in.ts";

const NOW = Date.UTC(2027, 0, 1);
const ACCOUNT = { name: "Shirin", password: "a long enough phrase", year: "1990", month: "4" };

/** The library's `sign` always adds a `signature`, so this calls the step beneath it. */
function signedAs(fields) {
  const lines = Object.entries(fields).map((pair) => pair.join("=")).sort().join("\n");
  return String(new URLSearchParams({ ...fields, hash: signData(lines, TOKEN) }));
}

Deno.test("the check agrees with an independent signer, with and without a signature", () => {
  for (const first_name of ["سارا", "a&b=c +%20\n", '"/\\', "👩‍👩‍👧"]) {
    const user = { ...SARA, first_name };
    const signed = initDataFor(user, NOW, { signature: "c2ln-_", start_param: "join_x" });
    const bare = signedAs({ auth_date: String(NOW / 1000), user: JSON.stringify(user) });
    assert.match(signed, /signature=c2ln/);
    assert.doesNotMatch(bare, /signature/);
    for (const text of [signed, bare]) assert.deepEqual(userFromInitData(text, TOKEN, NOW), user);
  }
});

Deno.test("altered, stale or malformed initData gets 401 in the reader's language", async () => {
  await using site = await openSite({ env: { LAMMA_TELEGRAM_TOKEN: TOKEN } });
  const good = initDataFor(SARA, NOW, { signature: "abc" });
  const bad = [
    good.replace("701", "702"),
    good.replace("signature=abc", "signature=abd"),
    good.replace(/&?hash=\w+/, ""),
    `user=${encodeURIComponent(JSON.stringify(OMID))}&${good}`,
    sign({ user: SARA }, "1:another", new Date(NOW)),
    initDataFor(SARA, NOW - DAY - 1000),
    initDataFor(SARA, NOW + HOUR),
    signedAs({ auth_date: String(NOW / 1000), user: "{" }),
    signedAs({ user: JSON.stringify(SARA) }),
    "",
    "%%%",
    7,
  ];
  for (const body of [...bad.map((initData) => ({ initData })), {}, "not JSON"]) {
    const reply = await site.api("/auth/telegram", { body, lang: "fa" });
    assert.equal(reply.status, 401, JSON.stringify(body));
    assert.match(reply.body.message, /تلگرام/);
  }
  assert.equal((await site.api("/auth/telegram", { body: { initData: good } })).status, 200);
});

Deno.test("launches share one account and few devices; a namesake gets another name", async () => {
  await using standIn = openStandIn();
  await using site = await openBotSite(standIn);
  const launches = await Promise.all(Array.from({ length: 7 }, () => site.launch(SARA)));
  assert.equal(new Set(launches.map(({ player }) => player)).size, 1);
  assert.equal((await devicesOf(site.services, launches[0].player)).length, MINI_APP_DEVICES);
  const namesake = await site.launch({ ...SARA, id: 9 });
  assert.match((await profileOf(site.services.kv, namesake.player)).name, /^سارا [۰-۹]{4}$/);
});

Deno.test("the shell gets no cookie, and its language is kept for the next launch", async () => {
  await using standIn = openStandIn();
  await using site = await openBotSite(standIn);
  const sara = await site.launch(SARA);
  assert.match((await sara.get("/leaderboards")).text, /<html lang="fa"/);
  assert.deepEqual((await sara.get("/account?lang=ar")).headers.getSetCookie(), []);
  assert.match((await (await site.launch(SARA)).get("/account")).text, /<html lang="ar"/);
  assert.equal((await sara.post("/account/sign-out")).headers.get("lamma-token"), "none");
  assert.equal((await sara.get("/account")).status, 401);
});

Deno.test("linking takes the password and a tick, and unlinking closes the Mini App", async () => {
  await using standIn = openStandIn();
  await using site = await openBotSite(standIn);
  const { kv } = site.services;
  const browser = site.visitor();
  await browser.post("/account/new", ACCOUNT);
  const sara = await site.launch(SARA);
  const link = (more) =>
    sara.post("/account/telegram", { ...ACCOUNT, act: "link", sure: "yes", ...more });
  const refused = await link({ password: "not the phrase" });
  assert.equal(refused.status, 401);
  assert.match(refused.text, /value="Shirin"/);
  assert.equal((await link({ sure: "" })).status, 400);
  assert.match((await link()).headers.get("lamma-token"), /^[\w-]{32}$/);
  assert.equal(await profileOf(kv, sara.player), null);
  const again = await site.launch(SARA);
  assert.equal(again.player, browser.playerId);
  assert.equal((await kv.get(keys.chat(again.player))).value, SARA.id);

  await browser.post("/account/telegram", { act: "unlink", current: ACCOUNT.password });
  assert.equal((await again.get("/account")).status, 401);
  assert.equal((await kv.get(keys.chat(again.player))).value, null);
});

Deno.test("a birth month is given once, and deletion leaves nothing of the user", async () => {
  await using standIn = openStandIn();
  await using site = await openBotSite(standIn);
  const { kv } = site.services;
  const sara = await site.launch({ ...SARA, id: 987654321 });
  for (const year of ["2020", "1990", "1980"]) {
    await sara.post("/account/telegram", { act: "birth", year, month: "4" });
  }
  assert.equal((await profileOf(kv, sara.player)).birthMonth, "1990-04");
  site.clock.jump(HOUR);
  assert.match((await sara.post("/account/data", { sure: "yes" })).text, /از تلگرام باز کنید و/);
  await (await site.launch({ ...SARA, id: 987654321 })).post("/account/data", { sure: "yes" });
  const left = Deno.inspect(await Array.fromAsync(kv.list({ prefix: [] })), { depth: 9 });
  assert.ok(!left.includes(sara.player) && !left.includes("987654321"), left);
});

Deno.test("only the Mini App's own page is open to Telegram's frame and script", async () => {
  const env = { LAMMA_TELEGRAM_TOKEN: TOKEN, LAMMA_OFFLINE: "0" };
  const script = "https://telegram.org/js/telegram-web-app.js";
  assert.equal(configFrom(parseSettings(env)).script, script);
  await using site = await openSite({
    env: { LAMMA_TELEGRAM_TOKEN: TOKEN, LAMMA_TELEGRAM_SCRIPT: script },
  });
  const policy = async (path) =>
    (await site.visitor().get(path)).headers.get("content-security-policy");
  assert.match(await policy("/telegram"), /frame-ancestors https:\/\/web\.telegram\.org;/);
  assert.ok((await policy("/telegram")).includes(` ${script};`));
  assert.doesNotMatch(await policy("/leaderboards"), /telegram/);
});

Deno.test("with no token nothing shows, and offline or in a preview no bot starts", async () => {
  await using site = await openSite();
  const visitor = site.visitor();
  await visitor.post("/account/new", ACCOUNT);
  assert.equal(site.services.telegram, null);
  assert.doesNotMatch((await visitor.get("/account")).text, /telegram/i);
  for (const path of ["/telegram", "/account/telegram"]) {
    assert.equal((await visitor.get(path)).status, 404);
  }
  for (const path of ["/auth/telegram", "/telegram/webhook"]) {
    assert.equal((await site.api(path, { body: {} })).status, 404);
  }
  const config = (env) => configFrom(parseSettings({ LAMMA_TELEGRAM_TOKEN: TOKEN, ...env }));
  const { api, script } = config({ LAMMA_OFFLINE: "1" });
  assert.deepEqual([api, script], [null, null]);
  assert.equal(config({ DENO_TIMELINE: "preview/1" }).api, null);
});

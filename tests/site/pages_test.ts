import assert from "node:assert/strict";
import { keys as auditKeys } from "@/lib/audit/store.ts";
import { begin } from "@/lib/kids/engine.ts";
import { DAY, HOUR } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { DAYS_KEPT, latestCounts, sweepOldCounts } from "@/lib/site/counts.ts";
import { allCallers, CALLER_KEPT_DAYS, sweepCallers } from "@/lib/site/household.ts";
import { setHidden } from "@/lib/site/options.ts";
import { FRESH_MS } from "@/lib/site/site.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { SURVIVAL } from "@/lib/survival/mode.ts";
import { COOKIELESS_VISITS } from "@/lib/web/attendance.ts";
import { alertIn, everything, member, PASSWORD, watched } from "../accounts/support.ts";
import { childDevice } from "../family/support.ts";
import { earn } from "../ranking/support.ts";
import { makeAccount, playerOf, smallLibrary } from "../solo/support.ts";
import { openSite, openTestServices } from "../support/site.ts";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 " +
  "(KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1";
const AS_PHONE = { headers: { "user-agent": IPHONE } };

const openSmallSite = (options) => openSite({ library: smallLibrary(), ...options });

async function staff(site, role = "owner") {
  const person = await member(site, role);
  await site.services.kv.set(staffKeys.role(person.playerId), role);
  return person;
}

async function counted(services, period = "day") {
  await services.site.recorder.flush();
  return Object.fromEntries((await latestCounts(services, period, 1))[0].counts);
}

async function audited({ services: { kv } }, act) {
  const entries = await Array.fromAsync(kv.list({ prefix: auditKeys.log() }), ({ value }) => value);
  return entries.filter((entry) => entry.act === act).map(({ before, after }) => [before, after]);
}

async function playOut(host) {
  while ((await host.view()).phase !== "finished") await host.act({ type: "skip" });
}

Deno.test("a browser counts once a period, at no cost to its request, and leaves nothing else", async () => {
  const [kv, calls] = [await Deno.openKv(":memory:"), []];
  await using site = await openSmallSite({ kv: watched(kv, calls) });
  const [amal, badr] = [site.visitor(), site.visitor()];
  // The first request fills the caches that every later one shares.
  await site.visitor().get("/play/bluff");
  calls.length = 0;
  for (const path of ["/", "/play/bluff", "/play/bluff", "/nowhere"]) {
    await amal.get(path, AS_PHONE);
  }
  await badr.get("/", AS_PHONE);
  assert.deepEqual(new Set(calls), new Set(["getMany profile"]));
  assert.deepEqual(await counted(site.services), { visitors: 2, "opened:bluff": 1 });

  // Riyadh's Saturday, and then its Sunday.
  for (const [hours, week] of [[21, 2], [24, 1]]) {
    site.clock.jump(hours * HOUR);
    await amal.get("/", AS_PHONE);
    assert.deepEqual(await counted(site.services), { visitors: 1 });
    assert.deepEqual(await counted(site.services, "week"), { visitors: week });
  }
  assert.deepEqual(await counted(site.services, "month"), { visitors: 2 });
  const kinds = (await everything(kv)).map(([key]) => key.split("/")[0]);
  assert.deepEqual(new Set(kinds), new Set(["count", "meta"]));

  site.clock.jump((DAYS_KEPT - 1) * DAY);
  await kv.set(["borrowed", "2027-01-01"], new Deno.KvU64(3n));
  await sweepOldCounts(site.services);
  assert.equal((await kv.get(["borrowed", "2027-01-01"])).value, null);
  const left = (await everything(kv)).map(([key]) => key).filter((key) => key.includes("/day/"));
  assert.deepEqual(left, ["count/day/2027-01-02/visitors", "count/day/2027-01-03/visitors"]);
  kv.close();
});

Deno.test("robots count for nothing, and a client that keeps no cookie for little", async () => {
  await using site = await openSmallSite();
  for (const agent of ["Googlebot/2.1", "curl/8.5.0", "TelegramBot (like TwitterBot)", ""]) {
    await site.visitor().get("/", { headers: { "user-agent": agent } });
  }
  assert.deepEqual(await counted(site.services), {});
  for (const _ of range(10)) {
    await site.visitor().get("/", { headers: { "user-agent": IPHONE, cookie: "" } });
  }
  assert.deepEqual(await counted(site.services), { visitors: COOKIELESS_VISITS.burst });
});

Deno.test("processes add to one count, store it at close, and follow each other's settings", async () => {
  using kv = await Deno.openKv(":memory:");
  await using reader = await openTestServices({ kv });
  for (const _ of range(2)) {
    await using writer = await openTestServices({ kv });
    writer.site.recorder.count(["day", "2027-01-01", "visitors"]);
    await setHidden(writer, "someone", "quiz", true);
  }
  assert.deepEqual(await counted(reader), { visitors: 2 });
  const open = () =>
    reader.rooms.create({ playerId: "p", address: "a" }, {
      game: "quiz",
      name: "Amal",
      lang: "en",
    });
  assert.equal((await open()).game, "quiz");
  reader.clock.jump(FRESH_MS);
  assert.equal((await open()).code, "game_closed");
});

Deno.test("a hidden game leaves the lists and cannot begin, while a game in progress finishes", async () => {
  await using site = await openSmallSite();
  const manager = await staff(site, "stage_manager");
  const [host] = await site.room("likely", ["Amal", "Badr", "Dana"]);
  const [waiting] = await site.room("likely", ["Amal", "Badr", "Dana"]);
  await host.act({ type: "start" });
  for (const _ of range(2)) await manager.post("/admin/games", { game: "likely", act: "hide" });
  assert.deepEqual(await audited(site, "game_hidden"), [[{ hidden: false }, { hidden: true }]]);
  assert.equal((await manager.post("/admin/games", { game: "chess", act: "hide" })).status, 400);

  const guest = site.visitor();
  assert.doesNotMatch((await guest.get("/")).text, /\/play\/likely/);
  assert.doesNotMatch((await guest.get("/guide")).text, /id="likely"/);
  assert.match(
    (await guest.get("/play/likely")).text,
    /<h1>Closed for now.*href="\/">Other games/s,
  );
  const { location } = await guest.post("/play/bluff", { name: "Omar" });
  const menu = (await guest.get(`${location}?menu=1`)).text;
  const offered = [...menu.matchAll(/switch&quot;,&quot;game&quot;:&quot;(\w+)/g)].map(([, id]) =>
    id
  );
  assert.ok(offered.includes("draw") && !offered.includes("likely"));
  assert.equal(
    (await site.api("/rooms", { body: { game: "likely", name: "Omar" } })).body.error,
    "game_closed",
  );
  assert.equal((await waiting.act({ type: "start" })).error, "game_closed");

  await playOut(host);
  assert.equal((await host.act({ type: "switch", game: "likely" })).error, "game_closed");
  assert.deepEqual(await counted(site.services), { "started:likely": 1, "finished:likely": 1 });
  await manager.post("/admin/games", { game: "likely", act: "show" });
  assert.equal((await host.act({ type: "switch", game: "likely" })).phase, "lobby");
});

Deno.test("hidden solo play and duels let what has begun go on, and are counted", async () => {
  await using site = await openSmallSite();
  const [amal, badr] = [site.visitor(), site.visitor()];
  await amal.post("/survival", { type: "start" });
  const { location: duel } = await amal.post("/duels", { type: "bot", name: "Amal" });
  for (const game of ["survival", "duels"]) await setHidden(site.services, "someone", game, true);
  assert.deepEqual([(await amal.get("/survival")).status, (await amal.get(duel)).status], [
    200,
    200,
  ]);
  assert.match(
    (await amal.get("/duels")).text,
    new RegExp(`${duel}.*Closed for now|Closed for now.*${duel}`, "s"),
  );
  assert.equal((await badr.get("/survival")).status, 403);
  assert.equal((await badr.post("/survival", { type: "start" })).status, 403);
  assert.match(alertIn(await badr.post("/duels", { type: "bot", name: "Badr" })), /closed for now/);

  const runner = playerOf(site.services, amal.playerId, SURVIVAL);
  await runner.see();
  while (!runner.attempt.isOver) {
    if (runner.step.phase === "reveal") await runner.next();
    await runner.answer(false);
  }
  await amal.post(duel, { type: "resign" });
  assert.deepEqual(await counted(site.services), {
    "started:survival": 1,
    "finished:survival": 1,
    "started:duels": 1,
    "finished:duels": 1,
  });
});

Deno.test("hidden children's worlds close on a child's device, but for the parents' gate", async () => {
  await using site = await openSite();
  const child = await childDevice(site, "kids");
  const learner = { id: child.playerId, band: "kids", lang: "en", approvedOnly: false };
  await begin(site.services, learner, { kind: "lesson", subject: "numbers" });
  assert.deepEqual(await counted(site.services), { "started:kids": 1 });
  await setHidden(site.services, "someone", "kids", true);
  assert.equal((await child.get("/kids/play")).status, 200);
  assert.match((await child.get("/kids")).text, /Closed for now.*href="\/kids\/gate"/s);
  assert.equal((await child.get("/kids/gate")).status, 200);
  assert.doesNotMatch((await site.visitor().get("/")).text, /href="\/family"/);
});

Deno.test("the dashboard names a pool that ran dry, and shows charts only to those who may see them", async () => {
  await using site = await openSite({ library: smallLibrary({ hard: 1 }) });
  for (const player of ["amal", "badr"]) {
    await makeAccount(site.services, player);
    await playerOf(site.services, player, SURVIVAL).play("r");
  }
  const { text } = await (await staff(site, "analyst")).get("/admin?by=year&bank=xx");
  assert.match(text, /Sport – difficulty 7 – English/);
  assert.match(text, /locked questions shown 1, players made to wait 2/);
  assert.match(text, /1 of 76000/);
  assert.doesNotMatch(text, /href="\/admin\/fair-play"/);
  const support = (await (await staff(site, "player_support")).get("/admin")).text;
  assert.match(support, /href="\/admin\/fair-play"/);
  assert.doesNotMatch(support, /class="chart|Reported questions/);
});

Deno.test("a notice shows above the room code until its end, and a refused one keeps its text", async () => {
  await using site = await openSmallSite();
  const owner = await staff(site);
  const form = {
    act: "post",
    ar: "",
    en: "Pizza at <b>nine</b>",
    fa: "",
    ends: "2027-01-01T04:00",
  };
  const refused = await owner.post("/admin/settings", { ...form, ends: "2026-01-01T04:00" });
  assert.equal(refused.status, 400);
  assert.match(refused.text, /within the coming year.*Pizza at.*2026-01-01T04:00/s);

  await owner.post("/admin/settings", form);
  const home = async () => (await site.visitor({ lang: "ar" }).get("/")).text;
  assert.match(await home(), /lang="en" dir="ltr">Pizza at &lt;b>.*action="\/join"/s);
  site.clock.jump(HOUR);
  assert.doesNotMatch(await home(), /Pizza/);
  await owner.post("/admin/settings", { ...form, ends: "" });
  assert.match(await home(), /Pizza/);
  await owner.post("/admin/settings", { act: "stop" });
  assert.doesNotMatch(await home(), /Pizza/);
  assert.deepEqual(await audited(site, "notice_stopped"), [[{
    ar: "",
    en: form.en,
    fa: "",
    endsAt: null,
  }, null]]);
});

Deno.test("a tag follows a player's id and never a name, and is gold only while they own the site", async () => {
  await using site = await openSmallSite();
  const owner = await staff(site);
  const tag = (player, text) => owner.post("/admin/settings/tags", { player, text });
  const [host, badr] = await site.room("outsider", ["owner", "Badr"]);
  await tag("OWNER", "Boss");
  await tag(badr.playerId, "Champ");
  assert.deepEqual((await host.view()).flairs, [{ name: "Badr", tag: "Champ" }]);
  const refused = await tag(badr.playerId, "Much too long a tag");
  assert.match(refused.text, /at most 12.*value="Much too long a tag"/s);
  assert.match((await tag("Nobody", "Kept")).text, /No player has.*value="Nobody".*value="Kept"/s);

  await host.act({ type: "start", settings: { phones: "one" } });
  assert.equal((await host.view()).flairs, undefined);

  await earn(site.services, owner.playerId, { competition: 500 });
  const { location: duel } = await owner.post("/duels", { type: "bot" });
  for (const path of ["/leaderboards", duel]) {
    assert.match((await owner.get(path)).text, /name-tag is-owner">Boss/);
  }
  await tag(badr.playerId, "");
  assert.deepEqual(await audited(site, "tag_removed"), [[{ tag: "Champ" }, { tag: "" }]]);
  await site.services.kv.delete(staffKeys.role(owner.playerId));
  site.clock.jump(FRESH_MS);
  assert.match((await owner.get("/leaderboards")).text, /name-tag">Boss/);
});

Deno.test("household mode tells visitors, keeps no address, spares children, and erases when off", async () => {
  await using site = await openSmallSite();
  const { kv } = site.services;
  const [owner, guest] = [await staff(site), site.visitor({ address: "10.9.8.7" })];
  const household = (form) => owner.post("/admin/settings/household", form);
  const callers = async () => (await site.services.site.recorder.flush(), allCallers(kv));
  assert.doesNotMatch((await guest.get("/", AS_PHONE)).text, /Household mode/);
  assert.deepEqual(await callers(), []);

  await household({ act: "on" });
  const firstAt = site.clock.now();
  assert.match((await guest.get("/", AS_PHONE)).text, /Household mode/);
  site.clock.jump(HOUR);
  await guest.get((await guest.post("/play/bluff", { name: "Omar" })).location, AS_PHONE);
  const child = await childDevice(site, "kids");
  for (const [who, path] of [[child, "/kids"], [child, "/credits"], [site.visitor(), "/kids"]]) {
    assert.doesNotMatch((await who.get(path, AS_PHONE)).text, /Household mode/);
  }
  const seen = {
    firstAt,
    lastAt: firstAt + HOUR,
    devices: ["Safari · iPhone"],
    games: ["bluff"],
    names: ["Omar"],
  };
  assert.deepEqual(await callers(), [[guest.playerId, seen]]);
  assert.doesNotMatch(String(await everything(kv)), /10\.9\.8\.7/);

  const label = (label) => household({ act: "label", player: guest.playerId, label });
  assert.match((await label("x".repeat(31))).text, /at most 30.*value="x{31}"/s);
  await label("Kitchen tablet");
  await guest.get("/", AS_PHONE);
  assert.equal((await callers())[0][1].label, "Kitchen tablet");

  await guest.get("/", AS_PHONE);
  await household({ act: "off" });
  assert.deepEqual(await callers(), []);
  assert.equal((await audited(site, "device_labelled")).length, 1);
  assert.doesNotMatch(String(await everything(kv)), /Kitchen/);
  assert.deepEqual(await audited(site, "household_off"), [[{ household: true }, {
    household: false,
  }]]);
});

Deno.test("a household record and a tag are exported and deleted with an account, and lapse", async () => {
  await using site = await openSmallSite();
  const { services } = site;
  const [owner, amal, guest] = [await staff(site), await member(site, "Amal"), site.visitor()];
  await owner.post("/admin/settings/household", { act: "on" });
  await owner.post("/admin/settings/tags", { player: "Amal", text: "Champ" });
  for (const who of [amal, guest]) await who.get("/", AS_PHONE);
  await services.site.recorder.flush();
  assert.match((await amal.get("/account/export")).text, /Champ.*Safari · iPhone/s);

  await amal.get("/", AS_PHONE);
  await amal.post("/account/data", { sure: "yes", current: PASSWORD });
  await services.site.recorder.flush();
  assert.ok(!String(await everything(services.kv)).includes(amal.playerId));
  assert.equal((await allCallers(services.kv)).length, 1);
  site.clock.jump((CALLER_KEPT_DAYS + 1) * DAY);
  await sweepCallers(services);
  assert.deepEqual(await allCallers(services.kv), []);
});

import assert from "node:assert/strict";
import { auditPage } from "@/lib/audit/search.ts";
import { BAN_CACHE_MS } from "@/lib/bans/ban_list.ts";
import { balanceOf, post } from "@/lib/ledger/ledger.ts";
import { HOUR } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { searchNames } from "@/lib/players/search.ts";
import { NAME_REPORT_RATES, reportedNames } from "@/lib/reports/names.ts";
import { alertIn, everything, member, PASSWORD, watched } from "../accounts/support.ts";
import { makeAccount } from "../solo/support.ts";
import { openSite } from "../support/site.ts";
import { ban, correct, pageOf, withRole } from "./people.ts";

Deno.test("a name is found however it is spelt, in old accounts too, until it is gone", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  for (const n of range(120)) await makeAccount(site.services, `old ${n}`);
  const found = async (text) => [...(await searchNames(kv, text)).values()];
  assert.deepEqual(await found("OLD 99"), ["old 99"]);
  const player = await member(site, "عبد الله الأحمدي");
  for (const text of ["عبدالله", "احمدی", "الأَحمد"]) {
    assert.deepEqual(await found(text), ["عبد الله الأحمدي"]);
  }
  await player.post("/account/security", { act: "rename", name: "Zaid" });
  assert.deepEqual([await found("احمد"), await found("zai"), await found("ّ")], [[], ["Zaid"], []]);
  const support = await withRole(site, "player_support");
  for (const q of ["zai", player.playerId]) {
    assert.ok((await support.get(`/admin/players?q=${q}`)).text.includes(pageOf(player)));
  }
  await player.post("/account/data", { sure: "yes", current: PASSWORD });
  assert.ok(!(await everything(kv)).join().includes(player.playerId));
});

Deno.test("a correction needs a reason, keeps a balance whole, and is posted once", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const [support, amal] = [await withRole(site, "player_support"), await member(site, "Amal")];
  assert.match((await correct(support, amal, { reason: " " })).text, /Give a reason.*value="١٫٥"/s);
  for (const amount of ["0", "0.3", "1e3", "100001", ""]) {
    assert.match((await correct(support, amal, { amount })).text, /steps of 0.5.*value="Lost"/s);
  }
  assert.match(alertIn(await correct(support, amal, { amount: "-1" })), /below zero/);
  assert.match(alertIn(await correct(support, support)), /own case/);
  await Promise.all(range(3).map(() => correct(support, amal)));
  assert.equal(await balanceOf(kv, amal.playerId, "hearts"), 3);
  assert.deepEqual((await auditPage(kv)).entries.map(({ before, after }) => [before, after]), [
    [{ balance_hearts: 0 }, { balance_hearts: 1.5, reason: "Lost" }],
  ]);
  await correct(support, amal, { account: "coins", amount: "-50", once: "b" });
  assert.match((await support.get(pageOf(amal))).text, /<b>150<.*−50.*correction by support/s);
  await post(site.services, {
    player: amal.playerId,
    account: "coins",
    amount: 5,
    event: "stage-12:a:3",
  });
  const { text } = await support.get(pageOf(amal));
  assert.ok(["The adventure, stage 12", "Starting coins"].every((cause) => text.includes(cause)));
});

Deno.test("a ban closes pages and the API on every process, and leaves appeal, export and deletion", async () => {
  using kv = await Deno.openKv(":memory:");
  const calls = [];
  await using site = await openSite({ kv });
  await using other = await openSite({ kv: watched(kv, calls), clock: site.clock });
  const [support, amal] = [await withRole(site, "player_support"), await member(site, "Amal")];
  const there = other.visitor();
  there.cookies.set("lamma_device", amal.cookies.get("lamma_device"));
  assert.equal((await there.get("/adventure")).status, 200);
  assert.match((await ban(support, amal, { length: "366", unit: "days" })).text, /365 days.*Spam/s);
  await ban(support, amal);
  assert.equal((await amal.post("/adventure/stage/1", { type: "start" })).location, "/banned");
  site.clock.advance(BAN_CACHE_MS);
  assert.equal((await there.get("/adventure")).location, "/banned");
  calls.length = 0;
  await there.get("/adventure");
  assert.deepEqual(calls.filter((call) => / ban/.test(call)), []);
  const token = amal.cookies.get("lamma_device");
  assert.equal(
    (await site.api("/rooms", { token, body: { game: "quiz", name: "A" } })).body.error,
    "banned",
  );
  assert.match((await amal.get("/banned")).text, /ends.*in 120 minutes.*&lt;b>Spam/s);
  assert.match((await amal.get("/account/export")).text, /"bans".*Spam/s);

  await amal.post("/banned", { text: "It was my cousin" });
  assert.equal((await amal.post("/banned", { text: "Again" })).status, 409);
  assert.match((await support.get("/admin/players")).text, /Amal.*Waiting/s);
  await support.post(pageOf(amal), { act: "uphold", reason: "Seen twice" });
  assert.match((await amal.get("/banned")).text, /kept the ban/);
  await support.post(pageOf(amal), { act: "lift", reason: "Enough" });
  assert.equal((await amal.get("/adventure")).status, 200);
  await ban(support, amal);
  site.clock.advance(2 * HOUR);
  assert.equal((await amal.get("/adventure")).status, 200);
  await ban(support, amal);
  assert.equal((await amal.post("/account/data", { sure: "yes", current: PASSWORD })).status, 303);
  assert.ok(!(await everything(kv)).join().includes(amal.playerId));
});

Deno.test("a guest is banned by id, off an open socket too, and staff only by those above them", async () => {
  await using site = await openSite();
  const [support, peer] = [await withRole(site, "player_support"), await withRole(site, "analyst")];
  const owner = await withRole(site, "owner");
  for (const whom of [peer, owner]) assert.equal((await ban(support, whom)).status, 403);
  const [, seat] = await site.room("quiz", ["Host", "Guest"]);
  const socket = new WebSocket(
    `ws://127.0.0.1:${site.listen()}/api/rooms/${seat.code}/live?token=${seat.token}`,
  );
  const errors = [];
  socket.onmessage = ({ data }) => errors.push(JSON.parse(data).error);
  await new Promise((resolve) => socket.onopen = resolve);
  assert.equal((await ban(support, seat)).status, 303);
  socket.send(JSON.stringify({ id: "1", type: "watch", on: true }));
  await new Promise((resolve) => socket.onclose = resolve);
  assert.deepEqual(errors.filter(Boolean), ["banned"]);
  assert.equal((await seat.view()).error, "banned");
  await ban(owner, support);
  assert.equal((await support.get("/admin/players")).location, "/banned");
});

Deno.test("a reported name is reset everywhere, still signs in, and cannot be taken back", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const [support, amal] = [await withRole(site, "player_support"), await member(site, "Imposter")];
  await post(site.services, {
    player: amal.playerId,
    account: "competition",
    amount: 9,
    event: "e",
  });
  const [host] = await site.room("quiz", ["Host"]);
  const [guest, stranger] = [site.visitor(), site.visitor()];
  await site.services.rooms.join(host.code, { playerId: amal.playerId, address: "" }, "Imposter");
  await site.services.rooms.join(host.code, { playerId: guest.playerId, address: "" }, "Guest");
  const duel = (await amal.post("/duels", { type: "friend" })).location;
  await guest.post(duel.replace("/duels/", "/duels/join/"), { type: "accept", name: "Guest" });
  const places = [`room=${host.code}`, `duel=${duel.split("/").at(-1)}`, "table=all"];
  for (const place of places) {
    assert.equal(
      (await guest.post(`/report-name?${place}`, { name: "Imposter" })).status,
      303,
      place,
    );
    const { status } = await stranger.post(`/report-name?${place}`, { name: "Imposter" });
    assert.equal(status === 303, place === "table=all");
  }
  assert.equal((await guest.post(`/report-name?${places[0]}`, { name: "Guest" })).status, 400);
  assert.deepEqual((await reportedNames(kv)).map(({ name, count }) => [name, count]), [[
    "Imposter",
    2,
  ]]);

  const verdict = { act: "reset", player: amal.playerId, name: "Imposter" };
  assert.equal((await support.post("/admin/names", verdict)).status, 303);
  assert.equal((await support.post("/admin/names", verdict)).status, 409);
  const { name } = await profileOf(kv, amal.playerId);
  assert.match(name, /^Player \d{6}$/);
  for (const path of ["/leaderboards", duel, `/r/${host.code}`]) {
    const { text } = await guest.get(path);
    assert.ok(text.includes(name) && !text.includes("Imposter"), path);
  }
  assert.match((await amal.get("/account")).text, /replaced your name/);
  assert.equal(
    (await site.visitor().post("/account/sign-in", { name: "Imposter", password: PASSWORD }))
      .status,
    303,
  );
  assert.match(
    alertIn(await amal.post("/account/security", { act: "rename", name: "imposter" })),
    /removed that name/,
  );

  const report = () => guest.post(`/report-name?${places[0]}`, { name: "Host" });
  for (const _ of range(NAME_REPORT_RATES.player.burst)) await report();
  assert.equal((await report()).status, 429);
  await support.post("/admin/names", { act: "dismiss", player: host.playerId, name: "Host" });
  assert.deepEqual([await reportedNames(kv), (await host.view()).you.name], [[], "Host"]);
  await amal.post("/account/data", { sure: "yes", current: PASSWORD });
  assert.ok(await member(site, "Imposter").then(({ playerId }) => profileOf(kv, playerId)));
});

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { APPROVED_TOTAL, stageTable, stampOf, totalOf } from "@/lib/adventure/stage_table.ts";
import { STAGES } from "@/lib/adventure/stages.ts";
import { audit, auditPage } from "@/lib/audit/audit.ts";
import { changesOf } from "@/lib/audit/changes.ts";
import { MOST_SCANNED } from "@/lib/audit/search.ts";
import { BAN_CACHE_MS } from "@/lib/bans/ban_list.ts";
import { keys as familyKeys } from "@/lib/family/store.ts";
import { balanceOf, post } from "@/lib/ledger/ledger.ts";
import { DAY, HOUR } from "@/lib/platform/clock.ts";
import { range, runs } from "@/lib/platform/list.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { searchNames } from "@/lib/players/search.ts";
import { NAME_REPORT_RATES, reportedNames } from "@/lib/reports/names.ts";
import { openInvitations } from "@/lib/staff/invitations.ts";
import { roleOf } from "@/lib/staff/roles.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { staffList } from "@/lib/staff/team.ts";
import { alertIn, everything, member, PASSWORD, watched } from "../accounts/support.ts";
import { attemptOf, makeAccount, smallLibrary } from "../solo/support.ts";
import { openSite, openTestServices } from "../support/site.ts";
import { failingAudits, linkIn, withRole } from "./people.ts";

const pageOf = ({ playerId }) => `/admin/players/${playerId}`;
const invite = (by, role) => by.post("/admin/staff", { act: "invite", role });
const change = (by, { playerId: id }, role) => by.post("/admin/staff", { act: "change", id, role });
const ban = (by, whom, more) =>
  by.post(pageOf(whom), { act: "ban", length: "2", unit: "hours", reason: "<b>Spam", ...more });
const correct = (by, whom, more) =>
  by.post(pageOf(whom), {
    act: "correct",
    account: "hearts",
    amount: "١٫٥",
    reason: "Lost",
    once: "a",
    ...more,
  });

/** The form's fields for one shipped stage, with some changed. */
function rowOf(stage, changes) {
  const row = STAGES[stage - 1];
  const { stage: _, ...fields } = { ...row, was: stampOf(row), ...changes };
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [`${name}_${stage}`, value]),
  );
}
const save = (by, fields) => by.post("/admin/stages", { act: "save", ...fields });

Deno.test("an invitation works once, and not after its week, its revoking or its maker's fall", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const [owner, admin] = [await withRole(site, "owner"), await withRole(site, "super_admin")];
  const people = [await member(site, "Amal"), await member(site, "Badr")];
  const link = linkIn(await invite(admin, "analyst"));
  assert.ok(!(await everything(kv)).join().includes(link.split("=")[1]));
  assert.match((await site.visitor().get(link)).text, /Analyst.*account\/new\?next=/s);
  assert.match(alertIn(await owner.post(link)), /on the staff already/);
  const replies = await Promise.all(people.map((person) => person.post(link)));
  assert.deepEqual(replies.map(({ status }) => status).sort(), [303, 410]);
  assert.equal((await staffList(kv)).length, 3);

  const late = await member(site, "Dana");
  const revoked = linkIn(await invite(owner, "owner"));
  const [{ id }] = await openInvitations(site.services);
  assert.equal((await admin.post("/admin/staff", { act: "revoke", id })).status, 403);
  await owner.post("/admin/staff", { act: "revoke", id });
  const orphaned = linkIn(await invite(admin, "analyst"));
  await change(owner, admin, "analyst");
  await change(owner, admin, "super_admin");
  const unbacked = linkIn(await invite(admin, "analyst"));
  await kv.delete(staffKeys.role(admin.playerId));
  for (const dead of [revoked, orphaned, unbacked]) {
    assert.equal((await late.post(dead)).status, 410);
  }
  const stale = linkIn(await invite(owner, "analyst"));
  site.clock.advance(7 * DAY);
  assert.equal((await late.post(stale)).status, 410);
  assert.equal(await roleOf(kv, late.playerId), null);
});

Deno.test("nobody reaches above their role, and an owner stays even in a race", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const [owner, admin] = [await withRole(site, "owner"), await withRole(site, "super_admin")];
  const refused = await admin.post("/admin/staff", {
    act: "invite",
    role: "owner",
    note: "For Amal",
  });
  assert.match(refused.text, /above your own.*value="For Amal"/s);
  assert.equal((await change(admin, admin, "owner")).status, 403);
  assert.equal((await change(admin, owner, "none")).status, 403);
  for (const role of ["none", "analyst"]) {
    assert.match(alertIn(await change(owner, owner, role)), /keep an owner/);
  }
  assert.deepEqual((await auditPage(kv)).entries, []);

  for (const pairs of [[[owner, admin], [admin, owner]], [[owner, owner], [admin, admin]]]) {
    for (const { playerId } of [owner, admin]) await kv.set(staffKeys.role(playerId), "owner");
    await Promise.all(pairs.map(([by, whom]) => change(by, whom, "analyst")));
    assert.deepEqual((await staffList(kv)).map(({ role }) => role), ["owner", "analyst"]);
  }
});

Deno.test("a change whose commit fails leaves neither itself nor an entry", async () => {
  using kv = await Deno.openKv(":memory:");
  let isFailing = false;
  await using site = await openSite({ kv: failingAudits(kv, () => isFailing) });
  const [owner, analyst] = [await withRole(site, "owner"), await withRole(site, "analyst")];
  const amal = await member(site, "Amal");
  const acts = [
    () => invite(owner, "analyst"),
    () => change(owner, analyst, "none"),
    () => correct(owner, amal),
    () => ban(owner, amal),
    () => save(owner, rowOf(1, { hearts: 9 })),
  ];
  const stored = async () =>
    (await everything(kv)).filter(([key]) => /^(audit|staff|ban|balance|ledger|stage)/.test(key));
  for (const [done, act] of acts.entries()) {
    const before = await stored();
    isFailing = true;
    assert.equal((await act()).status, 500);
    assert.deepEqual(await stored(), before);
    assert.match(site.services.faults.pop(), /disk full/);
    isFailing = false;
    assert.ok((await act()).status < 400);
    assert.equal((await auditPage(kv)).entries.length, done + 1);
  }
});

Deno.test("the log's filters page through every match, and one page reads a bounded part", async () => {
  await using services = await openTestServices();
  const { kv } = services;
  const all = range(MOST_SCANNED + 250).map((at) => ({
    at,
    actor: `a${at % 3}`,
    target: `a${at % 7}`,
    act: at === 5 ? "rare" : `act${at % 2}`,
    result: at % 11 ? "done" : "refused",
  }));
  for (const run of runs(all, 200)) {
    await run.reduce((commit, entry) => audit(commit, entry, entry.at), kv.atomic()).commit();
  }
  const first = await auditPage(kv, "", { act: "rare" });
  assert.deepEqual([first.entries, first.isCut], [[], true]);
  assert.deepEqual((await auditPage(kv, first.older, { act: "rare" })).entries, [all[5]]);

  const filters = fc.record({
    actor: fc.constantFrom("a0", "a1"),
    target: fc.constantFrom("a1", "a6", "nobody"),
    act: fc.constantFrom("act0", "rare"),
    result: fc.constant("refused"),
    since: fc.integer({ min: 900, max: 1300 }),
    until: fc.integer({ min: 0, max: 1300 }),
  }, { requiredKeys: ["since"] });
  await fc.assert(
    fc.asyncProperty(filters, async (filter) => {
      const { since, until = Infinity, ...same } = filter;
      const found = [];
      for (let from = ""; from !== null;) {
        const { entries, older } = await auditPage(kv, from, filter);
        found.push(...entries);
        from = older;
      }
      const wanted = all.filter((entry) =>
        entry.at >= since && entry.at < until &&
        Object.entries(same).every(([key, value]) => entry[key] === value)
      );
      assert.deepEqual(found, wanted.reverse());
    }),
    { seed: 7, numRuns: 30 },
  );
});

Deno.test("before and after are compared field by field", async () => {
  assert.deepEqual(
    changesOf({ ar: { text: "a", wrong: ["x"] }, same: 1 }, {
      ar: { text: "b" },
      same: 1,
      on: false,
    }),
    [
      { path: ["ar", "text"], before: ["a"], after: ["b"] },
      { path: ["ar", "wrong"], before: ["x"], after: [] },
      { path: ["on"], before: [], after: [false] },
    ],
  );
  await fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      assert.deepEqual(changesOf(value, structuredClone(value)), []);
      for (const { after } of changesOf(undefined, value)) {
        assert.ok(after.every((one) => typeof one !== "object"));
      }
    }),
    { seed: 7, numRuns: 100 },
  );
});

Deno.test("the log's page filters by name and by the site's days, and names no child", async () => {
  await using site = await openSite({ env: { LAMMA_TIME_ZONE: "Asia/Riyadh" } });
  const { kv } = site.services;
  const owner = await withRole(site, "owner", "أمل");
  const child = "c".repeat(20);
  await kv.set(familyKeys.child(child), { id: child, nickname: "Lulu" });
  const act = { actor: owner.playerId, act: "role_changed", target: child, result: "done" };
  const after = { role: "analyst", reason: "<i>x" };
  await audit(kv.atomic(), { ...act, after }, Date.parse("2026-03-01T21:00Z")).commit();
  const shown = async (query) =>
    (await owner.get(`/admin/audit?${new URLSearchParams(query)}`)).text;
  const text = await shown({ actor: "امل", from: "2026-03-02", to: "2026-03-02" });
  assert.match(text, /audit-card.*Role changed.*c{20}.*Role.*Analyst.*Reason.*&lt;i>x/s);
  assert.doesNotMatch(text, /Lulu/);
  assert.match(await shown({ to: "2026-03-01" }), /Nothing matches/);
  assert.match(
    await shown({ actor: "kept", from: "2026-02-30" }),
    /value="kept".*Check the filters/s,
  );
  assert.equal((await owner.get(pageOf({ playerId: child }))).status, 404);
});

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

Deno.test("the stage table needs a reason to leave its total, and two editors lose nothing", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const [one, two] = [await withRole(site, "stage_manager"), await withRole(site, "owner")];
  assert.equal(totalOf(STAGES), APPROVED_TOTAL);
  assert.match(
    (await save(one, rowOf(1, { questions: 7 }))).text,
    /8582, not the approved.*value="7"/s,
  );
  assert.match(
    (await save(one, rowOf(2, { hearts: "x" }))).text,
    /Stage 2 needs.*aria-invalid[^>]*value="x"/s,
  );
  await Promise.all([
    save(one, { ...rowOf(1, { questions: 6 }), ...rowOf(2, { questions: 4 }), ...rowOf(3) }),
    save(two, { ...rowOf(1), ...rowOf(2), ...rowOf(3, { hearts: 4 }) }),
  ]);
  const clash = await save(two, { ...rowOf(1, { questions: 9 }), reason: "Longer" });
  assert.match(clash.text, /changed stage 1.*value="9".*saved: 6 questions.*value="Longer"/s);
  const { rows, version, reason } = await stageTable(kv);
  assert.deepEqual([rows[0].questions, rows[1].questions, rows[2].hearts, reason], [6, 4, 4, ""]);
  await save(two, { ...rowOf(4, { questions: 9 }), reason: "Longer" });
  assert.match((await one.get("/admin/stages")).text, /8584.*recorded reason.*Longer/s);
  assert.equal((await one.post("/admin/stages", { act: "restore", version })).status, 409);
  await one.post("/admin/stages", { act: "restore", version: (await stageTable(kv)).version });
  assert.deepEqual((await stageTable(kv)).rows, STAGES);
});

Deno.test("another process plays new attempts by an edit, and one in progress as it began", async () => {
  using kv = await Deno.openKv(":memory:");
  await using site = await openSite({ kv });
  await using other = await openSite({ kv, library: smallLibrary() });
  const manager = await withRole(site, "stage_manager");
  const path = "/adventure/stage/1";
  async function finish(player) {
    const levels = [];
    for (;;) {
      await player.get(path);
      const { id, turn, step, isOver, earned } = await attemptOf(
        other.services,
        player.playerId,
        "stage-1",
      );
      if (isOver) return { levels, hearts: earned.hearts / 2 };
      if (step.phase === "question") levels.push(step.open.prompt.id.split("-")[0]);
      const move = step.phase === "question"
        ? { type: "answer", option: step.open.order.indexOf(0) }
        : { type: "next" };
      assert.equal((await player.post(path, { ...move, attempt: id, turn })).status, 303);
    }
  }
  const [early, late] = [other.visitor(), other.visitor()];
  await early.post(path, { type: "start" });
  await save(manager, {
    ...rowOf(1, { questions: 2, difficulty: "hard", hearts: 7 }),
    reason: "Trial",
  });
  await late.post(path, { type: "start" });
  assert.deepEqual(await finish(early), { levels: Array(5).fill("very_easy"), hearts: 1.5 });
  assert.deepEqual(await finish(late), { levels: ["hard", "hard"], hearts: 7 });
});

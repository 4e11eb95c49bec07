import assert from "node:assert/strict";
import * as fc from "fast-check";
import { audit } from "@/lib/audit/audit.ts";
import { changesOf } from "@/lib/audit/changes.ts";
import { auditPage, MOST_SCANNED } from "@/lib/audit/search.ts";
import { keys as familyKeys } from "@/lib/family/store.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { range, runs } from "@/lib/platform/list.ts";
import { openInvitations } from "@/lib/staff/invitations.ts";
import { roleOf } from "@/lib/staff/roles.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { staffList } from "@/lib/staff/team.ts";
import { alertIn, everything, member } from "../accounts/support.ts";
import { LIBRARY, postFiles } from "../content/support.ts";
import { openSite, openTestServices } from "../support/site.ts";
import {
  ban,
  change,
  correct,
  failingAudits,
  invite,
  linkIn,
  pageOf,
  rowOf,
  save,
  withRole,
} from "./people.ts";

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
  assert.match(
    text,
    /audit-card.*Role changed.*c{20}.*Child .c{6}.*Role.*Analyst.*Reason.*&lt;i>x/s,
  );
  assert.doesNotMatch(text, /Lulu/);
  assert.match(await shown({ to: "2026-03-01" }), /Nothing matches/);
  assert.match(
    await shown({ actor: "kept", from: "2026-02-30" }),
    /value="kept".*Check the filters/s,
  );
  assert.equal((await owner.get(pageOf({ playerId: child }))).status, 404);
});

Deno.test("the log says in words what each target is", async () => {
  await using site = await openSite({ library: LIBRARY });
  const [owner, guest] = [await withRole(site, "owner"), site.visitor()];
  await ban(owner, guest);
  await invite(owner, "analyst");
  await owner.post("/admin/content", { act: "withdraw", question: "places/petra/0" });
  const file = new File(["question,answer\nWho wrote Hamlet?,Shakespeare"], "plays.csv");
  await owner.post((await postFiles(owner, "/admin/data/import", { file })).location);
  const [{ id }] = await openInvitations(site.services);
  const { text } = await owner.get("/admin/audit");
  const targets = [...text.matchAll(/audit\?target=[^>]*><bdi[^>]*>([^<]*)/g)];
  assert.deepEqual(targets.map(([, words]) => words.replace(/[\u2068\u2069]/g, "")).sort(), [
    `Guest ${guest.playerId.slice(0, 6)}`,
    "In which country is Petra?",
    `Invitation ${id.slice(0, 6)}`,
    "plays.csv",
  ]);
});

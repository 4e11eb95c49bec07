import assert from "node:assert/strict";
import { audit } from "@/lib/audit/audit.ts";
import { auditPage } from "@/lib/audit/search.ts";
import { range } from "@/lib/platform/list.ts";
import { offerOwnership, ownerPath } from "@/lib/staff/first_owner.ts";
import { can, PERMISSION_NAMES, roleOf, ROLES } from "@/lib/staff/roles.ts";
import { keys } from "@/lib/staff/store.ts";
import { openSite, openTestServices } from "../support/site.ts";
import { alertIn, member, PASSWORD } from "./support.ts";

Deno.test("only the owner may do everything, and a player nothing", () => {
  const granted = (role) => PERMISSION_NAMES.filter((permission) => can(role, permission));
  assert.deepEqual(ROLES.filter((role) => granted(role).length === PERMISSION_NAMES.length), [
    "owner",
  ]);
  assert.deepEqual(granted(null), []);
  assert.deepEqual(granted("analyst"), ["enter_admin", "view_dashboard"]);
});

Deno.test("the latest start's link makes one owner, once, and is on record", async () => {
  await using site = await openSite();
  const { services } = site;
  const stale = ownerPath(await offerOwnership(services));
  const path = ownerPath(await offerOwnership(services));
  const people = [await member(site, "Amal"), await member(site, "Badr")];
  for (const wrong of [stale, "/account/owner"]) {
    assert.equal((await people[0].post(wrong)).status, 410);
  }
  assert.equal((await site.visitor().get(path)).status, 200);
  assert.match((await site.visitor().post(path)).location, /^\/account\/sign-in/);

  await Promise.all(people.map((person) => person.post(path)));
  const roles = await Promise.all(people.map(({ playerId }) => roleOf(services.kv, playerId)));
  assert.deepEqual(roles.toSorted(), [null, "owner"]);
  const [{ act, target }] = (await auditPage(services.kv)).entries;
  assert.deepEqual([act, target], ["first_owner", people[roles.indexOf("owner")].playerId]);
  assert.equal(await offerOwnership(services), null);
});

Deno.test("a setting takes the place of the printed link, and also works once", async () => {
  const key = "a-long-key-that-the-operator-chose";
  await using site = await openSite({ env: { LAMMA_OWNER_KEY: key } });
  assert.equal(await offerOwnership(site.services), null);
  assert.equal((await (await member(site, "Amal")).post(ownerPath(key))).location, "/admin");
  assert.equal((await (await member(site, "Badr")).post(ownerPath(key))).status, 410);
});

Deno.test("the admin page shows each role what the table allows", async () => {
  await using site = await openSite();
  assert.equal((await site.visitor().get("/admin")).location, "/account/sign-in?next=%2Fadmin");
  for (const role of [null, ...ROLES]) {
    const person = await member(site, role ?? "player");
    if (role) await site.services.kv.set(keys.role(person.playerId), role);
    const { status, text } = await person.get("/admin?older=%00");
    assert.equal(status, role ? 200 : 403);
    assert.equal(text.includes("Audit log"), ["owner", "super_admin"].includes(role));
    assert.equal(text.includes("/admin/fair-play"), can(role, "review_fair_play"));
    assert.equal((await person.get("/account")).text.includes('href="/admin"'), role !== null);
  }
});

Deno.test("of two owners who delete themselves at once, one must stay", async () => {
  await using site = await openSite();
  const owners = [await member(site, "Amal"), await member(site, "Badr")];
  for (const { playerId } of owners) await site.services.kv.set(keys.role(playerId), "owner");
  const replies = await Promise.all(
    owners.map((owner) => owner.post("/account/data", { sure: "yes", current: PASSWORD })),
  );
  assert.deepEqual(replies.map(({ status }) => status).sort(), [303, 409]);
  assert.match(replies.map(alertIn).join(), /only owner/);
});

Deno.test("an audit entry commits with its change or not at all, and the log pages back", async () => {
  await using services = await openTestServices();
  const { kv } = services;
  const act = (after) => ({ actor: null, act: "set", target: "x", after, result: "done" });
  for (const n of range(40)) {
    const commit = kv.atomic().check({ key: ["x", n % 35], versionstamp: null }).set(["x", n], n);
    await audit(commit, act(n), n).commit();
  }
  const first = await auditPage(kv);
  const second = await auditPage(kv, first.older);
  assert.deepEqual(
    [...first.entries, ...second.entries].map(({ after }) => after),
    range(35).reverse(),
  );
  assert.equal(second.older, null);
});

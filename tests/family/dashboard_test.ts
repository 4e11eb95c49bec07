import assert from "node:assert/strict";
import { DELETED } from "@/lib/audit/audit.ts";
import { auditPage } from "@/lib/audit/search.ts";
import { recordResult } from "@/lib/contests/table.ts";
import { childOf } from "@/lib/family/child.ts";
import { eraseFromFamily } from "@/lib/family/erase.ts";
import { childrenOf, familyOf } from "@/lib/family/family.ts";
import { countPlay } from "@/lib/family/screen_time.ts";
import { keys } from "@/lib/family/store.ts";
import { activityOf, begin, momentOf, play } from "@/lib/kids/engine.ts";
import { heartsToday } from "@/lib/kids/hearts.ts";
import { totalsOf } from "@/lib/kids/progress.ts";
import { takeTask, TASK_STARS, tasksOf } from "@/lib/kids/tasks.ts";
import { recordMet } from "@/lib/kids/trail.ts";
import { DAY, MINUTE } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { alertIn, everything, member, PASSWORD } from "../accounts/support.ts";
import { LIBRARY } from "../kids/support.ts";
import { openSite } from "../support/site.ts";
import {
  answered,
  childDevice,
  inFamilyRoom,
  linkedDevice,
  parent,
  PIN,
  tracesOf,
} from "./support.ts";

const LULU = { nickname: "Lulu<i>", year: "2020", month: "3", avatar: "owl" };
const CONFIRMED = { current: PASSWORD, sure: "yes" };

/** A child who has left something in every place that a child can. */
async function busyChild(site, adult) {
  const device = await childDevice(site, "juniors", { realWorldTasks: true }, { of: adult });
  const { id } = device.child;
  await answered(site, id, "animals", true);
  await heartsToday(site.services, { id, band: "juniors" });
  await takeTask(site.services, { id, band: "juniors" });
  for (const start of ["pairs", "numbers"]) {
    assert.equal((await device.post("/kids", { start })).location, "/kids/play");
    site.clock.jump(MINUTE);
  }
  await inFamilyRoom(site, device);
  await adult.post(`/family/protection?child=${id}`, { speech: "yes" });
  await adult.post("/family/devices", { act: "code", children: id });
  return device;
}

Deno.test("a family starts with recorded consent, and a child with the least data", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const adult = await member(site, "Huda");
  assert.match((await adult.get("/family")).text, /checked, by an AI model/);
  assert.match(alertIn(await adult.post("/family", { pin: PIN })), /consent box/);
  assert.match(alertIn(await adult.post("/family", { pin: "12", sure: "yes" })), /4 to 8 digits/);
  assert.equal(await familyOf(kv, adult.playerId), null);
  await adult.post("/family", { pin: "48271639", sure: "yes", approvedOnly: "yes" });

  const refused = await adult.post("/family/children", { ...LULU, year: "2027", month: "9" });
  assert.match(alertIn(refused), /cannot be in the future/);
  assert.match(refused.text, /value="Lulu&lt;i.*value="owl" checked/s);
  await Promise.all(range(5).map(() => adult.post("/family/children", LULU)));
  const family = await familyOf(kv, adult.playerId);
  assert.deepEqual(family.consents, [{ version: 1, at: site.clock.now() }]);
  const [child, twin] = await childrenOf(kv, family);
  assert.equal(twin, undefined);
  assert.deepEqual([child.settings.approvedOnly, child.settings.realWorldTasks], [true, false]);
  assert.doesNotMatch((await adult.get("/family")).text, /Lulu<i>/);
  assert.deepEqual(await tracesOf(site, "48271639"), []);
  assert.deepEqual(await tracesOf(site, "Lulu", "2020-03"), [`child/${child.id}`]);
  const acts = (await auditPage(kv)).entries.map(({ act, target }) => [act, target]).sort();
  assert.deepEqual(acts, [["child_added", child.id], ["consent_given", null]]);

  await kv.set(keys.family(family.id), { ...family, consents: [{ version: 0, at: 0 }] });
  assert.match((await adult.get("/family")).text, /notice has changed/);
  assert.equal((await adult.post("/family/children", { ...LULU, nickname: "Mo" })).status, 400);
  await adult.post("/family", { sure: "yes" });
  assert.equal((await adult.post("/family/children", { ...LULU, nickname: "Mo" })).status, 303);
});

Deno.test("one family can neither read nor change another's", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const { child: { id }, parent: own } = await busyChild(site, await parent(site));
  const { parent: other } = await childDevice(site, "kids");
  const [device] = (await familyOf(kv, own.playerId)).devices;
  const [task] = await tasksOf(kv, id);
  const before = await everything(kv);
  const replies = await Promise.all([
    other.get(`/family/children/${id}`),
    other.get(`/family/children/${id}/export`),
    other.get(`/family/progress?child=${id}`),
    other.get(`/family/protection?child=${id}`),
    other.post(`/family/children/${id}`, LULU),
    other.post(`/family/children/${id}`, { act: "delete", ...CONFIRMED }),
    other.post(`/family/protection?child=${id}`, { dailyMinutes: "15" }),
    other.post("/family/tasks", { id, task: task.id }),
    other.post("/family/teens", { id }),
    other.post("/family/devices", { act: "revoke", id: device }),
    other.post("/family/devices", { act: "code", children: id }),
    other.post("/family/devices", { act: "hand_over", children: id }),
  ]);
  assert.deepEqual(replies.map(({ status }) => status), [...Array(10).fill(404), 400, 400]);
  assert.deepEqual(await everything(kv), before);
});

Deno.test("only the parent confirms a task, and it pays once", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const child = await childDevice(site, "kids", { realWorldTasks: true });
  const id = child.playerId;
  await takeTask(site.services, { id, band: "kids" });
  const fields = { id, task: (await tasksOf(kv, id))[0].id };
  assert.equal((await child.post("/family/tasks", fields)).location, "/kids/gate");
  assert.match((await child.parent.get("/family")).text, /Tasks waiting for you: 1/);
  await Promise.all(range(10).map(() => child.parent.post("/family/tasks", fields)));
  assert.equal((await totalsOf(kv, id)).stars, TASK_STARS);
  assert.doesNotMatch((await child.parent.get("/family")).text, /Tasks waiting/);
});

Deno.test("the report tells each week by itself", async () => {
  await using site = await openSite();
  const { child, parent: adult } = await childDevice(site, "kids");
  for (const n of range(6)) await answered(site, child.id, "numbers", n < 2);
  site.clock.jump(7 * DAY);
  for (const _ of range(5)) await answered(site, child.id, "animals", true);
  const { text } = await adult.get("/family/report");
  assert.match(text, /5 in this week, and 6 in the one before.*Going well.*animal.*5 of 5/s);
  const earlier = await adult.get("/family/report?week=2027-01-01");
  assert.match(earlier.text, /33%.*Practise together.*numbers.*2 of 6/s);
  assert.doesNotMatch(earlier.text, /animal/);
  assert.match(alertIn(await adult.get("/family/report?week=2031-01-01")), /past year/);
  assert.match((await adult.get("/family/progress")).text, /Answers<\/dt><dd>11</);
});

Deno.test("a child's export has it all, and deleting them leaves only an anonymous entry", async () => {
  await using site = await openSite();
  const adult = await parent(site);
  const { child: sibling } = await childDevice(site, "babys", {}, { of: adult });
  const device = await busyChild(site, adult);
  const { id, nickname } = device.child;
  const tablet = await linkedDevice(site, adult, [id, sibling.id]);
  await tablet.post("/kids/pick", { id });
  await adult.post("/family/devices", { act: "code", children: id });

  const exported = JSON.parse((await adult.get(`/family/children/${id}/export`)).text);
  assert.deepEqual(exported.family[0].value, await childOf(site.services.kv, id));
  assert.ok(exported.kids.some(({ value }) => value.subjects?.animals?.right === 1));
  assert.doesNotMatch((await adult.get("/account/export")).text, /scrypt/);

  const remove = (fields) => adult.post(`/family/children/${id}`, { act: "delete", ...fields });
  assert.equal((await remove({ current: PASSWORD })).status, 400);
  assert.equal((await remove({ current: "a guess at it", sure: "yes" })).status, 403);
  assert.ok((await tracesOf(site, id)).length > 10);
  await remove(CONFIRMED);
  await device.get("/kids");
  assert.deepEqual(await tracesOf(site, id, nickname), []);
  const { entries } = await auditPage(site.services.kv);
  assert.equal(entries.find(({ act }) => act === "child_deleted").target, DELETED);
  assert.ok((await tablet.get("/kids/pick")).text.includes(sibling.nickname));
});

/** Services whose first commit is overtaken by `interrupt`. */
function overtaken(services, interrupt) {
  let interrupted;
  const atomic = () => {
    const operation = services.kv.atomic();
    const commit = operation.commit.bind(operation);
    operation.commit = () => (interrupted ??= interrupt()).then(commit);
    return operation;
  };
  const kv = new Proxy(services.kv, {
    get: (kv, name) => name === "atomic" ? atomic : kv[name].bind(kv),
  });
  return { ...services, kv };
}

Deno.test("a write that is overtaken by the child's deletion stores nothing", async () => {
  await using site = await openSite({ library: LIBRARY });
  const { services } = site;
  const lesson = { kind: "lesson", subject: "animals", voiced: false };
  const writes = {
    answer: async (late, kid) => play(late, kid, momentOf(await activityOf(services.kv, kid)), 0),
    begin: (late, kid) => begin(late, kid, { ...lesson, subject: "art" }),
    hearts: heartsToday,
    task: takeTask,
    time: (late, { child }) => countPlay(late, child),
    contestQuestions: ({ kv }, kid) => recordMet(kv, kid, [{ subject: "art", fact: "any" }]),
    contestResult: ({ kv }, { id: member, child: { family } }) =>
      recordResult(kv, { family, member, play: "first" }, { rank: 1, score: 100 }),
  };
  for (const [name, write] of Object.entries(writes)) {
    const { child } = await childDevice(site, "kids");
    const kid = { id: child.id, band: "kids", lang: "en", approvedOnly: false, child };
    await begin(services, kid, lesson);
    const stored = async () =>
      (await everything(services.kv)).filter(([key]) => key.includes(child.id));
    let atDeletion;
    const late = overtaken(services, async () => {
      await eraseFromFamily(services, child.id);
      atDeletion = await stored();
    });
    await write(late, kid);
    assert.deepEqual(await stored(), atDeletion, name);
  }
});

Deno.test("withdrawing consent or deleting the account takes the children too", async () => {
  await using site = await openSite();
  const [stays, leaves] = [await parent(site), await parent(site)];
  const [first, second] = [await busyChild(site, stays), await busyChild(site, leaves)];
  await stays.post("/family/tasks", { act: "withdraw", ...CONFIRMED });
  assert.deepEqual(await tracesOf(site, first.playerId, first.child.nickname), []);
  const kept = await tracesOf(site, stays.playerId);
  assert.deepEqual(kept.filter((key) => /^(family|child|contest)/.test(key)), []);
  assert.match((await stays.get("/family")).text, /Start your family/);

  assert.ok((await second.get("/kids")).text.includes(second.child.nickname));
  await leaves.post("/account/data", CONFIRMED);
  assert.deepEqual(
    await tracesOf(site, leaves.playerId, second.playerId, second.child.nickname),
    [],
  );
});

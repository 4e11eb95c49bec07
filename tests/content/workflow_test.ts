import assert from "node:assert/strict";
import { auditPage } from "@/lib/audit/search.ts";
import { FLUSH_MS } from "@/lib/bank/answers/answers.ts";
import { picksOn } from "@/lib/bank/answers/doubts.ts";
import { promptOf } from "@/lib/bank/prompt.ts";
import { isApproved } from "@/lib/bank/question.ts";
import { keys as similarKeys } from "@/lib/bank/similar/store.ts";
import { changeQuestion } from "@/lib/content/change.ts";
import { versionsOf } from "@/lib/content/versions.ts";
import { fileReport, openReports } from "@/lib/reports/reports.ts";
import { CLAIM_MS } from "@/lib/review/claims.ts";
import { reviewQueue } from "@/lib/review/queue.ts";
import { withRole } from "../admin/people.ts";
import { alertIn, everything, PASSWORD } from "../accounts/support.ts";
import { playerOf, stage } from "../solo/support.ts";
import { openSite, openTestServices } from "../support/site.ts";
import { editorForm, inPlay, LIBRARY, NILE, stored } from "./support.ts";

async function openDesk() {
  const site = await openSite({ library: LIBRARY });
  const roles = ["owner", "content_editor", "content_reviewer"];
  const [owner, editor, reviewer] = await Array.fromAsync(roles, (role) => withRole(site, role));
  return Object.assign(site, { owner, editor, reviewer });
}

const nile = (site) => stored(site, "places", "nile");
const texts = async (site) => (await inPlay(site)).map(({ en }) => en.text);
const queued = async ({ services }) => (await reviewQueue(services)).map(({ id }) => id);
const listed = async (person, query) =>
  [
    ...(await person.get(`/admin/content?${query}`)).text.matchAll(
      /name="question" value="[\w-]+\/([\w-]+)/g,
    ),
  ].map(([, id]) => id);
const report = ({ services }, player, question, lang = "en") =>
  fileReport(services, { player, address: "a" }, {
    question,
    category: "places",
    lang,
    reason: "unclear",
  });
const REWORDED = "Cairo stands on which river?";

Deno.test("an editor's change waits for a reviewer while the live question plays on", async () => {
  await using site = await openDesk();
  const { editor, reviewer, services } = site;
  assert.equal(
    (await editor.post(NILE, editorForm({ en_text: REWORDED, to: "published" }))).status,
    403,
  );
  await editor.post(NILE, editorForm({ en_text: REWORDED, to: "draft" }));
  assert.deepEqual(await queued(site), []);
  assert.ok((await reviewer.get("/admin/content")).text.includes(REWORDED));
  await editor.post("/admin/content", { act: "submit", question: "places/nile/1" });
  assert.ok(!(await texts(site)).includes(REWORDED));
  assert.equal((await texts(site)).length, 2);

  await reviewer.post("/admin/review/nile", { verdict: "reject", reason: "<b>Why", revision: 2 });
  assert.match((await editor.get(NILE)).text, /&lt;b>Why/);
  await editor.post(NILE, editorForm({ en_text: REWORDED, revision: 3 }));
  const stale = await reviewer.post("/admin/review/nile", { verdict: "approve", revision: 2 });
  assert.match(alertIn(stale), /saved this question first/);
  await reviewer.post("/admin/review/nile", { verdict: "approve", revision: 4 });
  assert.ok((await texts(site)).includes(REWORDED));
  assert.deepEqual([isApproved(await nile(site)), (await nile(site)).origin], [true, "written"]);
  const entry = (await auditPage(services.kv)).entries.find(({ act }) =>
    act === "question_published"
  );
  assert.deepEqual(
    [entry.actor, entry.before.en.text, entry.after.en.text],
    [reviewer.playerId, "Which river runs through Cairo?", REWORDED],
  );
});

Deno.test("of two editors who save one question, the second sees both texts", async () => {
  await using site = await openDesk();
  const pages = await Promise.all(
    [site.editor, site.owner].map((one, n) =>
      one.post(NILE, editorForm({ en_text: `Text-${n}?` }))
    ),
  );
  assert.deepEqual(pages.map(({ status }) => status).sort(), [303, 409]);
  const loser = pages.findIndex(({ status }) => status === 409);
  assert.match(
    pages[loser].text,
    new RegExp(`Theirs.*Text-${1 - loser}.*Yours.*Text-${loser}`, "s"),
  );
  assert.match(pages[loser].text, /name="revision" value="1"/);
  assert.equal((await nile(site)).change.content.en.text, `Text-${1 - loser}?`);
});

Deno.test("a faulty form comes back with its text, and nothing is stored", async () => {
  await using site = await openDesk();
  const before = await everything(site.services.kv);
  for (
    const [change, reason] of [
      [{ en_answer: " " }, /English.*answer/i],
      [{ en_text: "long ".repeat(9000) }, /600/],
      [{ en_wrong: ["The Nile"] }, /The Nile/],
      [{ tags: "t".repeat(201) }, /200/],
      [{ en_text: "", en_answer: "", en_wrong: [] }, /at least one language/],
    ]
  ) {
    const page = await site.editor.post(NILE, editorForm({ source: "<typed>", ...change }));
    assert.equal(page.status, 400);
    assert.match(alertIn(page), reason);
    assert.ok(page.text.includes("&lt;typed>") && page.text.includes(change.en_text ?? ""));
  }
  const preview = await site.editor.post(NILE, editorForm({ en_text: REWORDED, to: [] }));
  assert.match(preview.text, /class="preview-card".*Cairo stands/s);
  assert.deepEqual(await everything(site.services.kv), before);
});

Deno.test("a change, its version and its audit entry are stored together or not at all", async () => {
  await using services = await openTestServices({ library: LIBRARY });
  const before = await everything(services.kv);
  const order = { category: "places", id: "nile", revision: 0, step: { type: "withdraw" } };
  const join = (commit) => commit.set(["too large"], new Uint8Array(70_000));
  await assert.rejects(changeQuestion(services, { id: "r", reviews: true }, { ...order, join }));
  assert.deepEqual(await everything(services.kv), before);
});

Deno.test("an earlier version is restored, and versions outlive their editor's account", async () => {
  await using site = await openDesk();
  const { owner, editor, services } = site;
  await owner.post(NILE, editorForm({ en_text: REWORDED, to: "published" }));
  assert.match((await editor.get(`${NILE}/versions`)).text, /owner.*<mark>stands/s);
  await editor.post(`${NILE}/versions`, { restore: 0, revision: 1 });
  assert.equal((await nile(site)).ar, undefined);
  await owner.post(`${NILE}/step`, { act: "approve", question: "places/nile/2" });
  assert.equal((await nile(site)).ar.answer, "النيل");

  await editor.post("/account/data", { sure: "yes", current: PASSWORD });
  assert.ok(!(await everything(services.kv)).join().includes(editor.playerId));
  assert.equal((await versionsOf(services.kv, "nile")).length, 4);
});

Deno.test("a near-duplicate is held for review, and the reviewer's decision is remembered", async () => {
  await using site = await openDesk();
  const { owner } = site;
  const id = "s-abcdefghijkl";
  const twin = {
    id,
    category: "places",
    en_text: "What river runs through Cairo?",
    to: "published",
  };
  assert.match((await owner.post("/admin/content/new", editorForm(twin))).location, /done=held$/);
  assert.equal((await owner.post("/admin/content/new", editorForm(twin))).status, 409);
  assert.deepEqual([await queued(site), (await texts(site)).length], [[id], 2]);
  const bulk = await owner.post("/admin/content", { act: "approve", question: `places/${id}/1` });
  assert.match(alertIn(bulk), /very like/);
  const approve = { verdict: "approve", revision: 1 };
  assert.match(
    (await owner.post(`/admin/review/${id}`, approve)).text,
    /very like.*data-level="high"/s,
  );
  await owner.post(`/admin/review/${id}`, { ...approve, distinct: "nile" });
  assert.equal((await texts(site)).length, 3);
  assert.doesNotMatch((await owner.get(NILE)).text, /data-level/);
});

Deno.test("a reviewer who finds two questions to be one withdraws the new one, and deletes nothing", async () => {
  await using site = await openDesk();
  const id = "s-abcdefghijkl";
  await site.editor.post("/admin/content/new", editorForm({ id, category: "places" }));
  assert.match(
    (await site.reviewer.get(`/admin/review/${id}`)).text,
    /value="withdraw".*name="same" value="nile"/s,
  );
  await site.reviewer.post(`/admin/review/${id}`, {
    verdict: "withdraw",
    same: "nile",
    revision: 1,
  });
  assert.deepEqual([await queued(site), await listed(site.editor, "state=withdrawn")], [[], [id]]);
  assert.equal((await site.services.kv.get(similarKeys.decision(id, "nile"))).value, "same");
});

Deno.test("search folds Arabic, filters narrow it, and a bulk step reaches each ticked question", async () => {
  await using site = await openDesk();
  const { owner, editor } = site;
  assert.deepEqual(await listed(editor, `in=ar&q=${encodeURIComponent("قاهره يمر")}`), ["nile"]);
  assert.deepEqual(await listed(editor, "audience=kids&page=x&origin=%00"), ["moo"]);
  const ticks = (act, ...names) => [["act", act], ...names.map((name) => ["question", name])];
  const mixed = await editor.post(
    "/admin/content",
    ticks("withdraw", "places/nile/0", "films/still/0"),
  );
  assert.match(mixed.text, /1 question changed.*1 was left/s);
  assert.deepEqual(await listed(editor, "state=withdrawn"), ["still"]);
  await owner.post("/admin/content", ticks("approve", "places/nile/0", "kids-animals/moo/0"));
  assert.deepEqual(await listed(editor, "approved=yes"), ["nile", "moo"]);
  await owner.post("/admin/content", { act: "scored_only", every: "on", shown: "places/petra/0" });
  assert.deepEqual(await listed(editor, "mark=scored_only"), ["petra"]);
  assert.match(alertIn(await owner.post("/admin/content", { act: "approve" })), /Tick/);
});

Deno.test("the owner limits play to what a person approved, after seeing what that leaves", async () => {
  await using site = await openDesk();
  const { owner, services: { bank } } = site;
  await owner.post("/admin/content", { act: "approve", question: "places/petra/0" });
  assert.match((await owner.get("/admin/data")).text, /English.: leaves 1 of 3/);
  await owner.post("/admin/data", { act: "play_approved" });
  assert.deepEqual(await texts(site), ["In which country is Petra?"]);
  assert.deepEqual([
    await bank.offered("ar"),
    (await bank.childShelf("kids", "animals")).count("en"),
  ], [[], 0]);
  await owner.post("/admin/data", { act: "play_all" });
  assert.equal((await texts(site)).length, 2);
});

Deno.test("reports are grouped by question, and one reviewer at a time has each", async () => {
  await using site = await openDesk();
  const { owner, reviewer, services } = site;
  for (const player of ["a", "b"]) await report(site, player, "petra");
  await report(site, "a", "nile", "ar");
  await report(site, "a", "gone");
  assert.deepEqual(await queued(site), ["petra", "nile"]);
  const take = async (person, query = "", fields) =>
    (await person.post(`/admin/review${query}`, fields)).location;
  assert.equal(await take(reviewer), "/admin/review/petra");
  assert.equal(await take(owner, "?in=en"), "/admin/review?in=en&done=none");
  assert.match(
    alertIn(await owner.post("/admin/review/petra", { verdict: "keep" })),
    /Another reviewer/,
  );
  assert.equal(await take(reviewer, "", { skip: "petra" }), "/admin/review/nile");

  site.clock.advance(CLAIM_MS);
  const { location } = await owner.post("/admin/review/nile", { verdict: "keep" });
  assert.equal(location, "/admin/review/petra?done=keep");
  await owner.post("/admin/review/petra", { verdict: "withdraw" });
  assert.deepEqual([await openReports(services.kv), (await texts(site)).length], [[], 1]);
});

Deno.test("answers are counted in the background, and a doubted key rises to the top", async () => {
  await using site = await openDesk();
  const { services, reviewer } = site;
  const solo = playerOf(services, "solo", stage(1));
  await solo.start();
  const { prompt, order } = solo.step.open;
  await solo.send({ type: "answer", option: order.indexOf(2), ...solo.aim() });
  const asked = await stored(site, "places", prompt.id);
  assert.deepEqual(await picksOn(services.kv, asked), [0, 0, 0, 0]);
  services.answers.note(prompt, 2, { count: 39 });
  site.clock.advance(FLUSH_MS);
  await services.answers.flush();
  assert.deepEqual(await picksOn(services.kv, asked), [0, 0, 40, 0]);

  const other = prompt.id === "nile" ? "petra" : "nile";
  await report(site, "a", other);
  assert.deepEqual(await queued(site), [prompt.id, other]);
  assert.equal((await listed(reviewer, ""))[0], prompt.id);
  assert.match((await reviewer.get("/admin/content")).text, /key looks wrong.*0% of 40/s);
  await reviewer.post(`/admin/review/${prompt.id}`, { verdict: "keep" });
  services.answers.note(prompt, 2);
  await services.answers.flush();
  assert.deepEqual(await queued(site), [other]);
});

Deno.test("a quiz's answers count once however many processes see them, and can be reported", async () => {
  await using site = await openSite({ library: LIBRARY });
  const { services } = site;
  const [host] = await site.room("quiz", ["Host"], { categories: ["places"] });
  const phone = site.visitor();
  const path = `/r/${host.code}/report`;
  assert.equal((await phone.get(path)).status, 401);
  await phone.post(`/r/${host.code}`, { name: "Guest" });
  const guest = site.seat(host.code, phone.secret);
  const { question: { text, options } } = await host.act({ type: "start" });
  const question = (await inPlay(site)).find(({ en }) => en.text === text);
  const complaint = { question: question.id, reason: "wrong_answer" };
  assert.ok(!(await phone.get(path)).text.includes(question.en.answer));
  assert.equal((await phone.post(path, complaint)).status, 409);

  await host.act({ type: "answer", round: 1, option: options.indexOf(question.en.answer) });
  await guest.act({ type: "answer", round: 1, option: options.indexOf(question.en.wrong[2]) });
  await services.answers.flush();
  const { play } = await services.rooms.find(host.code, { playerId: null, address: "" });
  {
    await using second = await openTestServices({ library: LIBRARY, kv: services.kv });
    second.answers.note(promptOf(question), 0, { count: 1, event: `${play.id}:1` });
    second.answers.note(promptOf(question), 1);
  }
  assert.deepEqual(await picksOn(services.kv, question), [1, 1, 0, 1]);
  assert.ok((await phone.get(`/r/${host.code}`)).text.includes(path));
  await phone.post(path, complaint);
  assert.deepEqual(await queued(site), [question.id]);
});

Deno.test("a page past the end of the list shows its last page", async () => {
  await using site = await openDesk();
  assert.deepEqual(await listed(site.editor, "category=places&page=2"), ["nile", "petra"]);
});

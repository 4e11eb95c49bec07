import assert from "node:assert/strict";
import { auditPage } from "@/lib/audit/search.ts";
import { exportLines } from "@/lib/bank/export.ts";
import { drawFreely, drawScored, Dry } from "@/lib/bank/windows/draw.ts";
import { readDraft } from "@/lib/factory/draft.ts";
import { ADDRESS_RATE } from "@/lib/factory/limits.ts";
import { decide } from "@/lib/factory/review.ts";
import { submit } from "@/lib/factory/submit.ts";
import { quiz } from "@/lib/games/quiz/quiz.ts";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { quizDealer } from "@/lib/quiz/dealer.ts";
import { can, ROLES } from "@/lib/staff/roles.ts";
import { alertIn, everything, member, PASSWORD } from "../accounts/support.ts";
import { playerOf, stage } from "../solo/support.ts";
import {
  APPROVE,
  formOf,
  openFactory,
  published,
  QUESTION,
  send,
  staff,
  statesOf,
} from "./support.ts";

const at = (id) => `/admin/review/${id}`;
const earned = (site, { playerId }) => balanceOf(site.services.kv, playerId, "coins");
const logOf = async (site) => (await auditPage(site.services.kv)).entries;
const numbered = (n) => ({ text: `پرسش شمارهٔ ${n}؟` });

Deno.test("an approved question is published, paid for and logged, and its author sees so", async () => {
  await using site = await openFactory();
  const [author, reviewer] = [site.visitor({ lang: "fa" }), await staff(site)];
  assert.match((await author.get("/")).text, /href="\/factory"/);
  const id = await send(site, author, { source: "<b>کتاب</b>", wrong: ["شيراز", "كاشان", "۳۳"] });
  assert.match((await author.get("/factory")).text, /در صف بررسی.*&lt;b>کتاب/s);
  assert.deepEqual(await published(site), []);

  const { location } = await reviewer.post(`${at(id)}?in=fa`, APPROVE);
  assert.equal(location, "/admin/review?in=fa&done=approve");
  const [question] = await published(site);
  assert.deepEqual(question.fa.wrong, ["شیراز", "کاشان", "33"]);
  assert.deepEqual([question.author, question.difficulty], [author.playerId, "very_easy"]);
  assert.equal(JSON.parse(exportLines(question)[0]).origin, "player");
  assert.equal(await earned(site, author), 60);
  const [entry] = await logOf(site);
  assert.deepEqual([entry.act, entry.actor, entry.target], [
    "question_approved",
    reviewer.playerId,
    id,
  ]);
  assert.ok(!JSON.stringify([exportLines(question), entry]).includes(author.playerId));
  assert.match((await author.get("/factory")).text, /تأیید شد.*۶۰ سکه گرفتید/s);
});

Deno.test("an approved question is dealt to others, and never to its author", async () => {
  await using site = await openFactory();
  const { services } = site;
  const author = site.visitor();
  const id = await send(site, author);
  await (await staff(site)).post(at(id), APPROVE);

  const order = (player) => ({ player, lang: "fa", difficulties: ["very_easy"], trail: [] });
  const now = site.clock.now();
  const times = { now, reservedUntil: now + 1 };
  assert.ok(await drawScored(services, order(author.playerId), times) instanceof Dry);
  assert.ok(await drawFreely(services, order(author.playerId), now) instanceof Dry);
  const other = playerOf(services, "other", stage(1), "fa");
  await other.start();
  assert.equal(other.step.open.prompt.id, id);

  const inQuiz = async (...players) => {
    const table = { lang: "fa", hostId: players[0], playerIds: () => players };
    const deck = await quizDealer.deal(services, { ...table, settings: quiz.settings.parse({}) });
    return deck.cards.some(({ prompt }) => prompt.id === id);
  };
  assert.deepEqual([await inQuiz("host"), await inQuiz("host", author.playerId)], [true, false]);
});

Deno.test("a faulty question comes back with its reason and its text, and nothing is stored", async () => {
  await using site = await openFactory();
  const author = site.visitor();
  const before = await everything(site.services.kv);
  for (
    const [change, reason] of [
      [{ text: " \u200c" }, /Write the question/],
      [{ text: "پ".repeat(201) }, /up to 200/],
      [{ answer: "پ".repeat(81) }, /up to 80/],
      [{ source: "s".repeat(1001) }, /up to 1000/],
      [{ wrong: ["شیراز", "تبریز"] }, /three wrong/],
      [{ wrong: ["شیراز", "شيراز", "یزد"] }, /the same/],
      [{ answer: "\ufffd" }, /lost/],
      [{ written_in: "en" }, /chosen language/],
      [{ category: "acting" }, /Choose a category/],
      [{ category: "gulf" }, /Choose a category/],
    ]
  ) {
    const page = await author.post("/factory", formOf(change));
    assert.equal(page.status, 400);
    assert.match(alertIn(page), reason);
    const { text, answer, wrong } = { ...QUESTION, ...change };
    for (const typed of [text, answer, ...wrong]) assert.ok(page.text.includes(typed), typed);
  }
  assert.deepEqual(await everything(site.services.kv), before);
});

Deno.test("a duplicate of the bank or the queue is sent back, however it is spaced", async () => {
  await using site = await openFactory();
  const [first, second] = [site.visitor(), site.visitor()];
  const shipped = { text: "بلند ترين قله ايران كدام است", answer: "دماوند" };
  const page = await first.post("/factory", formOf(shipped));
  assert.match(alertIn(page), /already has/);
  assert.ok(page.text.includes(shipped.text));

  const both = await Promise.all([first, second].map((one) => one.post("/factory", formOf())));
  assert.deepEqual(both.map(({ status }) => status).sort(), [303, 409]);
  const again = () => second.post("/factory", formOf({ text: "سی و سه پل در کدام شهر است?" }));
  assert.match(alertIn(await again()), /waiting for review/);
  const id = both.find(({ location }) => location).location.split("sent=")[1];
  await (await staff(site)).post(at(id), APPROVE);
  assert.match(alertIn(await again()), /already has/);
  await send(site, second, { answer: "نصف جهان" });
});

Deno.test("a player sends ten a day, even all at once, and an address has its limit", async () => {
  await using site = await openFactory();
  const author = site.visitor();
  const posts = await Promise.all(
    range(12).map((n) => author.post("/factory", formOf(numbered(n)))),
  );
  const refused = posts.filter(({ status }) => status === 429);
  assert.deepEqual([refused.length, (await statesOf(site, author)).length], [2, 10]);
  assert.match(refused[0].text, /today's 10.*پرسش شمارهٔ/s);
  site.clock.advance(DAY);
  await send(site, author);

  const draft = readDraft(new URLSearchParams(formOf()), "fa");
  const guest = (n) => submit(site.services, { playerId: `g${n}`, address: "school" }, draft);
  for (const n of range(ADDRESS_RATE.burst)) assert.notEqual((await guest(n)).code, "too_fast");
  assert.equal((await guest(-1)).code, "too_fast");
});

Deno.test("only reviewers decide, and never on their own question", async () => {
  await using site = await openFactory();
  const owner = await staff(site, "owner");
  const id = await send(site, owner);
  for (const role of [null, ...ROLES]) {
    const person = await staff(site, role);
    const status = can(role, "review_content") ? 200 : 403;
    for (const path of ["/admin/review", at(id)]) {
      const page = await person.get(path);
      assert.equal(page.status, status);
      assert.ok(!page.text.includes(owner.playerId));
    }
    if (status === 403) assert.equal((await person.post(at(id), APPROVE)).status, 403);
  }
  assert.match(alertIn(await owner.post(at(id), APPROVE)), /another reviewer/);
  assert.deepEqual([await statesOf(site, owner), await logOf(site)], [["waiting"], []]);
});

Deno.test("a rejection needs a reason, pays nothing, and lets the question be sent again", async () => {
  await using site = await openFactory();
  const [author, reviewer] = [site.visitor(), await staff(site)];
  const id = await send(site, author);
  assert.match(alertIn(await reviewer.post(at(id), { verdict: "reject", reason: " " })), /why/);
  assert.equal((await reviewer.post(at(id), { ...APPROVE, difficulty: "odd" })).status, 400);
  await reviewer.post(at(id), { verdict: "reject", reason: "<i>Two answers" });
  assert.match((await author.get("/factory")).text, /Rejected.*&lt;i>Two answers/s);
  assert.deepEqual([await earned(site, author), await published(site)], [0, []]);
  assert.equal((await logOf(site))[0].after.reason, "<i>Two answers");
  await send(site, author);
});

Deno.test("an edit is checked like a submission, and published in its place", async () => {
  await using site = await openFactory();
  const [author, reviewer] = [site.visitor(), await staff(site)];
  const id = await send(site, author);
  await send(site, author, numbered(1));
  const edit = (change) => reviewer.post(at(id), formOf({ ...APPROVE, ...change }));
  assert.match(alertIn(await edit(numbered(1))), /waiting for review/);
  const text = "پل خواجو در کدام شهر است؟";
  assert.match((await edit({ text, answer: "" })).text, /three wrong.*پل خواجو/s);
  assert.equal((await edit({ text, difficulty: "hard" })).status, 303);
  assert.deepEqual((await published(site)).map((one) => [one.fa.text, one.difficulty]), [[
    text,
    "hard",
  ]]);
  const [{ before, after }] = await logOf(site);
  assert.deepEqual([before.text, after.text], [QUESTION.text, text]);
  assert.match((await author.get("/factory")).text, /پل خواجو.*reviewer edited/s);
  assert.match((await edit({ text: "دیر رسید" })).text, /no longer waiting.*دیر رسید/s);
});

Deno.test("reviewers who act at once decide each question once", async () => {
  await using site = await openFactory();
  const author = site.visitor();
  const ids = await Array.fromAsync(range(6), (n) => send(site, author, numbered(n)));
  const decisions = [APPROVE, APPROVE, { verdict: "reject", reason: "no" }];
  const outcomes = await Promise.all(
    ids.map((id, n) =>
      Promise.all(
        decisions.slice(0, 2 + n % 2).map((one, r) => decide(site.services, `r${r}`, id, one)),
      )
    ),
  );
  for (const refusals of outcomes) {
    assert.deepEqual(
      refusals.filter(Boolean).map(({ code }) => code),
      refusals.slice(1).map(() => "submission_decided"),
    );
  }
  const approved = (await statesOf(site, author)).filter((state) => state === "approved").length;
  assert.ok(approved >= 3);
  assert.deepEqual(
    [(await published(site)).length, await earned(site, author), (await logOf(site)).length],
    [approved, 60 * approved, 6],
  );
});

Deno.test("the queue is filtered by language, and both lists turn their pages", async () => {
  await using site = await openFactory();
  const [author, reviewer] = [site.visitor(), await staff(site)];
  const ids = await Array.fromAsync(range(26), (n) => {
    site.clock.advance(DAY);
    return send(site, author, numbered(n));
  });
  const english = await send(site, site.visitor(), { written_in: "en", text: "Which city?" });
  const listed = async (query) =>
    (await reviewer.get(`/admin/review?${query}`)).text.match(/(?<=name="open" value=")[\w-]+/g);
  assert.deepEqual(await listed("in=en"), [english]);
  assert.deepEqual(await listed("in=%00&page=%00"), ids.slice(0, 25));
  assert.ok((await reviewer.get("/admin/review")).text.includes("?page=2"));
  assert.deepEqual(await listed("page=2"), [ids[25], english]);
  assert.equal((await reviewer.get("/admin/factory?in=fa")).location, "/admin/review?in=fa");
  const moved = await reviewer.post(`/admin/factory/${english}`, APPROVE);
  assert.deepEqual([moved.status, moved.location], [308, at(english)]);
  const [older] = (await author.get("/factory")).text.match(/\/factory\?after=[\w-]+/);
  assert.deepEqual(
    (await author.get(older)).text.match(/شمارهٔ [۰-۹]+/g),
    [..."۵۴۳۲۱۰"].map((n) => `شمارهٔ ${n}`),
  );
});

Deno.test("a deleted player's approved question stays in play, with no trace of them", async () => {
  await using site = await openFactory();
  const [author, reviewer] = [await member(site, "Shirin"), await staff(site)];
  const ids = await Array.fromAsync(range(3), (n) => send(site, author, numbered(n)));
  await reviewer.post(at(ids[0]), APPROVE);
  await reviewer.post(at(ids[1]), { verdict: "reject", reason: "no" });
  assert.equal((await published(site))[0].author, author.playerId);
  const { factory } = JSON.parse((await author.get("/account/export")).text);
  assert.equal(factory.filter(({ value }) => value.draft).length, 3);

  await author.post("/account/data", { sure: "yes", current: PASSWORD });
  const stored = (await everything(site.services.kv)).join();
  for (const trace of [author.playerId, "Shirin", numbered(1).text, numbered(2).text]) {
    assert.ok(!stored.includes(trace), trace);
  }
  assert.deepEqual((await published(site)).map(({ id, author }) => [id, author]), [[
    ids[0],
    undefined,
  ]]);
  await send(site, site.visitor(), numbered(2));
});

import assert from "node:assert/strict";
import { queuesFor } from "@/lib/admin/queues.ts";
import { auditPage } from "@/lib/audit/search.ts";
import { Bank } from "@/lib/bank/bank.ts";
import { planImport, storeAdditions } from "@/lib/bank/import/shared.ts";
import { readQuestions } from "@/lib/bank/import/read.ts";
import { dropAuthor, publish } from "@/lib/bank/publish.ts";
import { isApproved } from "@/lib/bank/question.ts";
import { changeQuestion } from "@/lib/content/change.ts";
import { listImports, removeImport } from "@/lib/content/imports.ts";
import { SHEET_SIZE } from "@/lib/content/limits.ts";
import { listQuestions, readFilter } from "@/lib/content/listing.ts";
import { moveQuestion } from "@/lib/content/move.ts";
import { range } from "@/lib/platform/list.ts";
import { fileReport } from "@/lib/reports/reports.ts";
import { nearTo } from "@/lib/review/decide.ts";
import { reviewQueue } from "@/lib/review/queue.ts";
import { alertIn } from "../accounts/support.ts";
import { withRole } from "../admin/people.ts";
import { openSite, openTestServices } from "../support/site.ts";
import { editorForm, inPlay, LIBRARY, NILE, stored } from "./support.ts";

const [PLACES] = LIBRARY.categories;
const [ANIMALS] = LIBRARY.childCategories;
const ADMIN = { id: "admin", edits: true, reviews: true };
const idsInPlay = async (site, category) =>
  (await inPlay(site, category)).map(({ id }) => id).sort();

/** As the command line does it. Gives how many questions were new. */
async function importRow({ kv, bank }, row) {
  const csv = `question,answer,wrong1,wrong2,wrong3\n${row}`;
  const { accepted } = await readQuestions(new TextEncoder().encode(csv));
  const plan = await planImport(bank, accepted, "places");
  await storeAdditions(kv, plan);
  return plan[0].lines.length;
}

Deno.test("a moved question plays in its new category alone, and keeps its reports and its address", async () => {
  await using site = await openSite({ library: LIBRARY });
  const { services } = site;
  const editor = await withRole(site, "content_editor");
  const reviewer = await withRole(site, "content_reviewer");
  const move = (by, category, revision = 0) => by.post(`${NILE}/move`, { category, revision });
  const report = { question: "nile", category: "places", lang: "en", reason: "unclear" };
  await fileReport(services, { player: "p", address: "a" }, report);
  assert.equal((await move(editor, "films")).status, 403);
  assert.equal((await move(reviewer, ANIMALS.id)).status, 400);
  assert.equal((await move(reviewer, "films")).location, "/admin/content/films/nile?done=moved");
  assert.deepEqual([await idsInPlay(site), await idsInPlay(site, "films")], [["petra"], ["nile"]]);
  const counted = { ...LIBRARY, counts: () => ({ ar: 1, en: 2, fa: 0 }) };
  assert.equal((await new Bank(counted, services.kv).shelf("places")).count("en"), 1);
  assert.deepEqual((await reviewQueue(services)).map(({ category }) => category.id), ["films"]);
  const { before, after } = (await auditPage(services.kv)).entries.find(({ act }) =>
    act === "question_moved"
  );
  assert.deepEqual([before.category, after.category], ["places", "films"]);

  const log = await (await withRole(site, "owner")).get("/admin/audit?act=question_moved");
  assert.match(log.text, /href="\/admin\/content\/films\/nile"/);

  const late = await editor.post(NILE, editorForm({ en_text: "Typed before the move?" }));
  assert.match(alertIn(late), /saved this question first/);
  assert.match(late.text, /Typed before the move/);
  await move(reviewer, "places", 1);
  assert.deepEqual([await idsInPlay(site), await idsInPlay(site, "films")], [
    ["nile", "petra"],
    [],
  ]);
});

Deno.test("imports and authors follow a moved question", async () => {
  await using services = await openTestServices({ library: LIBRARY });
  const { kv } = services;
  const toFilms = (id) =>
    moveQuestion(services, ADMIN, { category: "places", id, revision: 0 }, "films");
  const row = "Which sea is the saltiest?,The Dead Sea,Red,Black,Aral";
  await importRow(services, row);
  await toFilms((await listImports(services))[0].questions[0].id);
  await toFilms("nile");
  assert.equal(await importRow(services, row), 0);
  await importRow(services, "Who built the Taj Mahal?,Shah Jahan,Babur,Akbar,Timur");
  for (const { id } of await listImports(services)) await removeImport(services, "admin", id);
  assert.deepEqual([await idsInPlay({ services }), await idsInPlay({ services }, "films")], [[
    "petra",
  ], ["nile"]]);

  const [sent, forgotten] = [kv.atomic(), kv.atomic()];
  await publish(kv, sent, PLACES, { ...LIBRARY.read(PLACES)[1], id: "sent", author: "p" });
  await sent.commit();
  assert.equal((await toFilms("sent")).author, "p");
  await dropAuthor(kv, forgotten, "places", "sent");
  await forgotten.commit();
  assert.equal((await stored({ services }, "films", "sent")).author, undefined);
});

Deno.test("an imported near-duplicate waits in the queue with its match, and the dashboard counts it", async () => {
  await using services = await openTestServices({ library: LIBRARY });
  await importRow(services, "Which river runs through Cairo city?,The Nile,Po,Seine,Volga");
  const [item] = await reviewQueue(services);
  const near = await nearTo(services, item);
  assert.deepEqual(near.map(({ level, question }) => [level, question.id]), [["high", "nile"]]);
  const waiting = async (role) =>
    (await queuesFor(services, role)).filter(({ waiting }) => waiting)
      .map(({ name, waiting, path }) => [name, waiting, path]);
  assert.deepEqual(await waiting("analyst"), [["in_review", 1, null], ["pictures", 2, null]]);
  assert.deepEqual(await waiting("content_editor"), [["pictures", 2, "/admin/media"]]);

  const step = { type: "return", note: "Reword it" };
  await changeQuestion(services, ADMIN, { category: "places", id: item.id, revision: 0, step });
  const [[, count, path]] = await waiting("content_editor");
  const { length: total } = await listQuestions(
    services,
    readFilter(new URLSearchParams(path.split("?")[1]), "fa"),
  );
  assert.deepEqual([count, total], [1, 1]);
});

Deno.test("a reviewer approves a children's category by the sheet, but for what they untick or did not see", async () => {
  const [moo] = LIBRARY.read(ANIMALS);
  const herd = range(SHEET_SIZE + 2).map((n) => ({ ...moo, id: `moo-${100 + n}` }));
  const read = (category) => category === ANIMALS ? herd : LIBRARY.read(category);
  await using site = await openSite({ library: { ...LIBRARY, read } });
  const reviewer = await withRole(site, "content_reviewer");
  const path = `/admin/approve/${ANIMALS.id}`;
  const fieldsIn = ({ text }) =>
    [...text.matchAll(/name="(after|question)" value="([^"]+)/g)].map(([, ...field]) => field);
  assert.ok((await reviewer.get("/admin/approve")).text.includes(`href="${path}"`));
  const sheet = await reviewer.get(path);
  assert.match(sheet.text, /A cow.*A cat.*A hen.*A bee/s);

  const editor = await withRole(site, "content_editor");
  await editor.post(`/admin/content/${ANIMALS.id}/moo-101`, editorForm({ to: "draft" }));
  const ticked = fieldsIn(sheet).filter(([, value]) => !value.includes("/moo-100/"));
  const second = await reviewer.get((await reviewer.post(path, ticked)).location);
  assert.match(second.text, /48 questions approved.*1 was left/s);
  const end = await reviewer.get((await reviewer.post(path, fieldsIn(second))).location);
  assert.match(end.text, /50 of 52 approved.*end of this category/s);
  const { questions } = await site.services.bank.childShelf("kids", "animals");
  const left = questions.filter((one) => !isApproved(one)).map(({ id }) => id);
  assert.deepEqual(left.sort(), ["moo-100", "moo-101"]);
  assert.deepEqual(fieldsIn(await reviewer.get(path)).at(-1), [
    "question",
    `${ANIMALS.id}/moo-100/0`,
  ]);
});

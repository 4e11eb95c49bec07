import assert from "node:assert/strict";
import { auditPage } from "@/lib/audit/search.ts";
import { readQuestions } from "@/lib/bank/import/read.ts";
import { readUpload } from "@/lib/bank/uploads/uploads.ts";
import { listImports } from "@/lib/content/imports.ts";
import { KEPT_MS, RENEW_AFTER_MS, renewTmdbCopies } from "@/lib/media/tmdb_copies.ts";
import { reviewQueue } from "@/lib/review/queue.ts";
import { withRole } from "../admin/people.ts";
import { alertIn } from "../accounts/support.ts";
import { png } from "../outside/support/files.ts";
import { openSite } from "../support/site.ts";
import { editorForm, inPlay, LIBRARY, NILE, postFiles } from "./support.ts";
import { standInTmdb } from "./tmdb_stand_in.ts";

const STILL = "/admin/media/films/still";
const test = (name, fn) => Deno.test({ name, sanitizeResources: false, fn });

test("a still from TMDB puts a question in play, and is never kept past six months", async () => {
  await using tmdb = standInTmdb();
  await using site = await openSite({ library: LIBRARY, env: tmdb.env });
  const { services, clock } = site;
  const owner = await withRole(site, "owner");
  assert.match((await owner.get("/admin/media")).text, /Waiting for a picture \(2\)/);
  const { text } = await owner.get(`${STILL}?q=lion`);
  assert.match(text, /The &lt;Lion> King.*not endorsed or certified by TMDB/s);
  assert.deepEqual(text.match(/(?<=tmdb\?still=)[^"]+/g), ["a.jpg", "b.jpg"]);
  assert.ok(!text.includes(tmdb.env.LAMMA_TMDB_KEY) && !text.includes("An actor"));
  assert.equal(
    (await owner.get("/admin/media/tmdb?still=a.jpg")).headers.get("content-type"),
    "image/png",
  );

  await postFiles(owner, STILL, {
    intent: "still",
    title: "movie/8587",
    still: "a.jpg",
    revision: 0,
  });
  const [{ media: { picture } }] = await inPlay(site, "films");
  assert.deepEqual(picture.credit, { text: "TMDB", href: "https://www.themoviedb.org/movie/8587" });
  assert.match((await owner.get("/admin/media")).text, /Stored pictures \(1\).*this scene.*TMDB/s);

  const after = async (ms) => {
    clock.advance(ms);
    await renewTmdbCopies(services);
    return [
      (await inPlay(site, "films")).length,
      await readUpload(services.kv, picture.src) !== null,
    ];
  };
  assert.deepEqual(await after(RENEW_AFTER_MS), [1, true]);
  assert.equal(tmdb.paths.filter((path) => path === "/t/p/w1280/a.jpg").length, 2);
  tmdb.isDown = true;
  assert.deepEqual(await after(KEPT_MS - 1), [1, true]);
  assert.deepEqual(await after(1), [0, false]);
  const editor = await withRole(site, "content_editor");
  assert.match((await editor.get(`${STILL}?q=lion`)).text, /TMDB did not answer/);
  const logged = services.faults.splice(0).map((fault) => fault.split("\n")[0]);
  assert.deepEqual(logged, ["tmdb_unavailable: Error: status 503"]);
});

test("an editor's upload goes through review; a question may need no picture, or be deleted", async () => {
  await using site = await openSite({ library: LIBRARY });
  const [editor, owner] = [await withRole(site, "content_editor"), await withRole(site, "owner")];
  assert.match((await editor.get(STILL)).text, /LAMMA_TMDB_KEY/);
  const upload = (bytes) =>
    postFiles(editor, STILL, {
      intent: "upload",
      revision: 0,
      credit: "By me",
      file: new File([bytes], "a.png"),
    });
  const refused = await upload("no picture");
  assert.ok(alertIn(refused) && refused.text.includes('value="By me"'));
  assert.equal((await upload(png(40, 30))).location, "/admin/media?done=review");
  assert.deepEqual(await inPlay(site, "films"), []);
  await owner.post("/admin/review/still", { verdict: "approve", revision: 1 });
  assert.equal((await inPlay(site, "films"))[0].media.picture.credit.text, "By me");

  await postFiles(editor, "/admin/media/films/scene", { intent: "withdraw", revision: 0 });
  assert.match((await editor.get("/admin/media")).text, /Waiting for a picture \(0\)/);
  await postFiles(owner, STILL, { intent: "none", revision: 2 });
  assert.deepEqual((await inPlay(site, "films")).map(({ id, media }) => [id, media]), [[
    "still",
    {},
  ]]);
});

test("a question that needs its picture leaves play when that is removed", async () => {
  await using site = await openSite({ library: LIBRARY });
  const owner = await withRole(site, "owner");
  const file = new File([png(40, 30)], "a.png");
  await postFiles(owner, STILL, { intent: "upload", revision: 0, file });
  assert.equal((await inPlay(site, "films")).length, 1);
  const [, intent] = (await owner.get(STILL)).text.match(/value="(\w+)">Remove the picture/);
  await postFiles(owner, STILL, { intent, revision: 1 });
  assert.deepEqual(await inPlay(site, "films"), []);
  assert.match((await owner.get("/admin/media")).text, /Waiting for a picture \(2\)/);
});

const FILE = `question,answer,wrong 1,wrong 2,wrong 3,category
What is the capital of Oman?,Muscat,Sur,Nizwa,Sohar,places
What river runs through Cairo?,The Nile,Amazon,Volga,Rhine,places
Who wrote Hamlet?,Shakespeare,Marlowe,Jonson,Kyd,Theatre
No answer here?,,a,b,c,places`;

const preview = async (person) =>
  (await postFiles(person, "/admin/data/import", { file: new File([FILE], "new.csv") })).location;

test("an import is previewed, stored once, logged, and can be removed", async () => {
  await using site = await openSite({ library: LIBRARY });
  const { services } = site;
  const owner = await withRole(site, "owner");
  const path = await preview(owner);
  assert.match((await owner.get(path)).text, /Import 3.*Very alike/s);
  assert.equal((await inPlay(site)).length, 2);
  const accepts = await Promise.all([owner.post(path), owner.post(path)]);
  assert.deepEqual(accepts.map(({ status }) => status).sort(), [303, 410]);
  assert.ok(accepts.some(({ location }) => location === "/admin/data?done=held"));
  assert.deepEqual([(await inPlay(site)).length, (await reviewQueue(services)).length], [3, 1]);

  const [{ id, name, questions }] = await listImports(services);
  assert.deepEqual([name, questions.length], ["new.csv", 3]);
  await owner.post("/admin/data", { act: "remove", import: id });
  assert.deepEqual([(await inPlay(site)).length, (await services.bank.shelves()).length], [2, 2]);
  const { entries } = await auditPage(services.kv);
  const logged = (act, side) =>
    entries.filter((entry) => entry.act === act).reduce(
      (sum, entry) => sum + entry[side].questions,
      0,
    );
  assert.deepEqual([logged("bank_imported", "after"), logged("bank_import_removed", "before")], [
    3,
    3,
  ]);

  const editor = await withRole(site, "content_editor");
  await editor.post(await preview(editor));
  assert.deepEqual([(await inPlay(site)).length, (await reviewQueue(services)).length], [2, 3]);
});

test("an export holds the published questions, reads back, and runs no formula", async () => {
  await using site = await openSite({ library: LIBRARY });
  const owner = await withRole(site, "owner");
  await owner.post(NILE, editorForm({ en_text: "=1+1 is what?", to: "published" }));
  await owner.post("/admin/content", { act: "withdraw", question: "places/petra/0" });
  const exported = async (format) => (await owner.get(`/admin/data/export?format=${format}`)).text;
  const lines = (await exported("jsonl")).trim().split("\n").map((line) => JSON.parse(line));
  assert.deepEqual(lines.map(({ id }) => id).sort(), ["moo", "nile", "scene", "still"]);
  const csv = await exported("csv");
  assert.ok(csv.includes(`"'=1+1`));
  const { accepted } = await readQuestions(new TextEncoder().encode(csv));
  const parts = (
    { text, answer, wrong, category, difficulty },
  ) => [text, answer, wrong, category, difficulty];
  assert.deepEqual(accepted.map(parts), lines.map(parts));
});

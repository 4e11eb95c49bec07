import assert from "node:assert/strict";
import { erasePlayer } from "@/lib/accounts/erase.ts";
import { exportOf } from "@/lib/accounts/export.ts";
import { range } from "@/lib/platform/list.ts";
import { openReports, REPORT_RATES } from "@/lib/reports/reports.ts";
import { MOVE_RATES } from "@/lib/solo/limits.ts";
import { openSite } from "../support/site.ts";
import { arriveAt, attemptOf, playerOf, smallLibrary, snapshot, stage } from "./support.ts";

const PATH = "/adventure/stage/1";
const open = (counts) => openSite({ library: smallLibrary(counts) });

/** A visitor with no script, at a question of a stage. */
async function asking(site, { number = 1, lang } = {}) {
  const visitor = site.visitor({ lang });
  const path = `/adventure/stage/${number}`;
  if (number > 1) await arriveAt(site.services, visitor.playerId, number);
  const attempt = () => attemptOf(site.services, visitor.playerId, `stage-${number}`);
  const fields = async (type, more) => {
    const { id, turn, step } = await attempt();
    return { type, attempt: id, turn, option: step.open?.order.indexOf(0), ...more };
  };
  const send = async (type, more) => {
    const reply = await visitor.post(path, type === "start" ? { type } : await fields(type, more));
    return reply.location ? await visitor.get(reply.location) : reply;
  };
  return { ...visitor, attempt, fields, send, page: await send("start") };
}

Deno.test("with script off a question refreshes at its deadline, and tells no answer early", async () => {
  await using site = await open();
  const player = await asking(site);
  const json = await player.get(PATH, { headers: { accept: "application/json" } });
  assert.match(player.page.text, /http-equiv="refresh" content="31;url=\/adventure\/stage\/1"/);
  for (const { text } of [player.page, json]) {
    assert.doesNotMatch(text, /Because|is-right|"correct"|"order"|"answer":|"wordings"/);
    assert.equal(text.split("yes en").length, text.split("b en").length);
  }
  site.clock.advance(31_000);
  const { text } = await player.get(PATH);
  assert.match(text, /is-timeout.*Because of very_easy/s);
  assert.doesNotMatch(text, /http-equiv="refresh"/);
});

Deno.test("a change of language keeps the question and the order of its options", async () => {
  await using site = await open();
  const player = await asking(site);
  const options = (text) => [...text.matchAll(/<bdi lang="(\w+)">(\w+) \1</g)].map((m) => m[2]);
  const { text } = await player.get(`${PATH}?lang=fa`);
  assert.match(text, /yes fa/);
  assert.equal(options(text).length, 4);
  assert.deepEqual(options(text), options(player.page.text));
});

Deno.test("100 identical answers at once pay once", async () => {
  await using site = await open();
  const player = await asking(site);
  for (const _ of range(4)) {
    await player.send("answer");
    await player.send("next");
  }
  const last = await player.fields("answer");
  const headers = { accept: "application/json" };
  const replies = await Promise.all(range(100).map(() => player.post(PATH, last, headers)));
  const statuses = Object.groupBy(replies, ({ status }) => status);
  assert.deepEqual([statuses[303].length, statuses[409].length], [1, 99]);
  assert.match(JSON.parse(statuses[409][0].text).problem, /already settled/);
  assert.deepEqual(await playerOf(site.services, player.playerId, stage(1)).balances(), {
    hearts: 7,
    competition: 500,
    achievement: 6,
    answers: 5,
    survival: 0,
  });
});

Deno.test("bad input is explained in the reader's language, over the same question", async () => {
  await using site = await open();
  const player = await asking(site, { lang: "ar" });
  const before = await snapshot(site.services.kv);
  for (const bad of [{ option: "" }, { option: -1 }, { turn: "1e0" }, { type: "win" }]) {
    const { status, text } = await player.send("answer", bad);
    assert.equal(status, 400);
    assert.match(text, /role="alert">لم نفهم.*yes ar/s);
  }
  assert.match((await player.send("help", { help: "skip" })).text, /role="alert">لا تملك/);
  assert.equal((await player.post("/adventure/stage/2", { type: "start" })).status, 403);
  assert.equal((await player.post("/adventure", { help: "skip", nth: 1 })).status, 409);
  assert.equal((await player.post("/adventure", { help: "all" })).status, 400);
  for (const name of ["0", "201", "01", "x"]) {
    assert.equal((await player.get(`/adventure/stage/${name}`)).status, 404);
  }
  assert.equal((await player.get("/adventure?world=-3")).status, 200);
  assert.deepEqual(await snapshot(site.services.kv), before);
});

Deno.test("a question is reported once a player, after its answer, and not without end", async () => {
  await using site = await open();
  const player = await asking(site, { number: 21, lang: "fa" });
  const report = () => player.send("report", { reason: "unclear" });
  assert.equal((await report()).status, 409);
  await player.send("answer");
  assert.match((await report()).text, /<p class="report" role="status">/);
  assert.equal((await report()).status, 409);
  const { id: question, category } = (await player.attempt()).step.open.prompt;
  assert.deepEqual((await openReports(site.services.kv)).map(({ key: _, ...report }) => report), [
    { question, category, lang: "fa", reason: "unclear", at: site.clock.now() },
  ]);
  for (const _ of range(REPORT_RATES.player.burst)) await report();
  assert.equal((await report()).status, 429);
});

Deno.test("moves are limited", async () => {
  await using site = await open();
  const player = await asking(site);
  for (const _ of range(MOVE_RATES.player.burst)) await player.post(PATH, { type: "start" });
  assert.equal((await player.send("answer")).status, 429);
  site.clock.advance(1000);
  assert.equal((await player.send("answer")).status, 200);
});

Deno.test("a stage that is already finished promises no hearts", async () => {
  await using site = await open();
  const visitor = site.visitor();
  await arriveAt(site.services, visitor.playerId, 2);
  const [finished, next] = await Promise.all(
    [PATH, "/adventure/stage/2"].map((to) => visitor.get(to)),
  );
  assert.match(next.text, /Hearts to win/);
  assert.doesNotMatch(finished.text, /Hearts to win/);
  assert.match(finished.text, /3 of 3 stars/);
});

Deno.test("a dry pool's page says when questions return, and offers practice", async () => {
  await using site = await open({ very_easy: 1 });
  const player = await asking(site);
  await player.send("answer");
  assert.match(
    (await player.send("next")).text,
    /return \u2068in 30 days.*action="\/adventure\/practice"/s,
  );
  await player.post("/survival", { type: "start" });
  assert.match((await player.get("/survival")).text, /no questions at this level/);
});

Deno.test("an export tells no open answer, and a deletion leaves nothing of the player", async () => {
  await using site = await open();
  const player = await asking(site);
  await player.send("answer");
  await player.send("report", { reason: "outdated" });
  await player.send("next");
  const exported = (await Array.fromAsync(exportOf(site.services, player.playerId))).join("");
  assert.match(exported, /hasBegun/);
  assert.doesNotMatch(exported, /yes en|"order"/);
  await erasePlayer(site.services, player.playerId);
  const left = (await snapshot(site.services.kv)).map(({ key }) => key.join(" "));
  assert.deepEqual(left.filter((key) => key.includes(player.playerId)), []);
});

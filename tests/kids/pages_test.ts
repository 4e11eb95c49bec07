import assert from "node:assert/strict";
import { keys as familyKeys } from "@/lib/family/store.ts";
import { learningOf } from "@/lib/kids/progress.ts";
import { GAMES_OF } from "@/lib/kids/puzzles/games.ts";
import { tasksOf } from "@/lib/kids/tasks.ts";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { childDevice } from "../family/support.ts";
import { openSite } from "../support/site.ts";
import {
  answerWrongly,
  JSON_ONLY,
  LIBRARY,
  move,
  playPerfectly,
  start,
  stored,
  viewOn,
} from "./support.ts";

const open = () => openSite({ library: LIBRARY });
const learned = (site, kid) => learningOf(site.services.kv, kid.playerId, site.clock.now());
const heartsOf = (site, kid) => balanceOf(site.services.kv, kid.playerId, "child_hearts");
const everything = (site) => Array.fromAsync(site.services.kv.list({ prefix: [] }));

function setFor(site, { child }, settings) {
  return site.services.kv.set(familyKeys.child(child.id), {
    ...child,
    settings: { ...child.settings, ...settings },
  });
}

Deno.test("a lesson hides its answer, resumes on a reload, and counts a repeated tap once", async () => {
  await using site = await open();
  const kid = await childDevice(site, "juniors");
  const first = await start(kid, "animals");
  assert.match(first.step.text, /juniors-animals/);
  assert.doesNotMatch((await kid.get("/kids/play")).text, /Because|"answer":/);
  assert.deepEqual(await start(kid, "animals"), first);

  const tap = {
    moment: first.moment,
    move: first.step.options.findIndex(({ text }) => text === "Yes"),
  };
  await Promise.all(range(20).map(() => kid.post("/kids/play", tap)));
  assert.match((await viewOn(kid)).step.explanation, /Because/);
  await move(kid, "go_on");
  const missed = await answerWrongly(site, kid);
  assert.equal(missed.step.options[missed.step.answer].text, "Yes");
  await move(kid, "go_on");
  const { stars, score, stickers } = await playPerfectly(site, kid);
  assert.deepEqual([stars, score, stickers.length], [3, { right: 7, of: 8 }, 1]);

  const { subjects, lessons, days } = await learned(site, kid);
  assert.deepEqual([subjects, lessons, days[0].stars], [
    { animals: { answers: 8, right: 7 } },
    1,
    3,
  ]);
  assert.match((await kid.get("/kids")).text, /Level 2/);
  assert.ok(
    !(await everything(site)).some(({ key }) => key[0] === "ledger"),
    "no heart was touched",
  );
  await site.clock.advance(372 * DAY);
  assert.deepEqual((await learned(site, kid)).days, []);
});

Deno.test("Babys match pictures unless the device can speak, and a wrong tap is a try-again", async () => {
  await using site = await open();
  const baby = await childDevice(site, "babys");
  const { step } = await start(baby, "art");
  assert.deepEqual([step.text, step.scene.items[0].art], ["Which one is the same?", "cat"]);
  assert.match((await start(baby, "art", { voiced: "yes" })).step.text, /babys-art/);
  const after = await answerWrongly(site, baby);
  assert.deepEqual([after.step.answer, after.step.tried.length, after.hearts], [
    undefined,
    1,
    undefined,
  ]);
  assert.deepEqual(await playPerfectly(site, baby).then(({ stars, score }) => [stars, score]), [
    3,
    undefined,
  ]);
  assert.equal((await baby.post("/kids", { start: "challenge" })).status, 400);

  await baby.post("/kids", { sound: "false" });
  assert.equal((await start(baby, "art", { voiced: "yes" })).step.text, "Which one is the same?");
});

Deno.test("every game of every band can be won, and bad input changes nothing", async () => {
  await using site = await open();
  for (const [band, games] of Object.entries(GAMES_OF)) {
    const kid = await childDevice(site, band);
    for (const game of games) {
      const view = await start(kid, game);
      assert.deepEqual(await move(kid, 99), view);
      assert.equal((await playPerfectly(site, kid)).stars, 3, `${band} ${game}`);
    }
    assert.equal((await kid.post("/kids/play", { moment: "", move: "-1" })).status, 400);
    assert.equal(
      (await kid.post("/kids", { start: band === "juniors" ? "shadow" : "sums" })).status,
      400,
    );
    const { games: played, answers } = await learned(site, kid);
    assert.deepEqual([played, answers], [6, 0]);
  }
});

Deno.test("a challenge costs a heart a mistake, and hearts come back the next day", async () => {
  await using site = await open();
  for (const [band, full] of [["kids", 3], ["juniors", 5]]) {
    const kid = await childDevice(site, band);
    let view = await start(kid, "challenge");
    for (const n of range(full)) {
      assert.equal((await answerWrongly(site, kid)).hearts.left, full - n - 1);
      view = await move(kid, "go_on");
    }
    assert.equal(view.result.outOfHearts, true);
    assert.equal((await kid.post("/kids", { start: "challenge" })).location, "/kids/challenge");
    const { text } = await kid.get("/kids/challenge");
    assert.ok(["/kids/fact", "/kids/rest", 'value="pairs"'].every((way) => text.includes(way)));
    assert.ok(!text.includes("/kids/task"));
    assert.match((await kid.get("/kids/fact")).text, new RegExp(`Question ${band}-`));
    await start(kid, "numbers");

    await site.clock.advance(DAY);
    assert.equal((await start(kid, "challenge")).hearts.left, full);
    assert.equal((await playPerfectly(site, kid)).stars, 6);
    await setFor(site, kid, { challenges: false });
    assert.equal(
      (await kid.post("/kids/play", { moment: "", move: "again" }, JSON_ONLY)).location,
      "/kids",
    );
  }
});

Deno.test("a task is off until the parent turns it on, and pays once, when they confirm it", async () => {
  await using site = await open();
  const kid = await childDevice(site, "kids");
  const tasks = () => tasksOf(site.services.kv, kid.playerId);
  await kid.post("/kids/task");
  assert.deepEqual(await tasks(), []);

  await setFor(site, kid, { realWorldTasks: true });
  await start(kid, "challenge");
  for (const _ of range(2)) await answerWrongly(site, kid).then(() => move(kid, "go_on"));
  await Promise.all([kid.post("/kids/task"), kid.post("/kids/task")]);
  const [task, ...more] = await tasks();
  const form = { id: kid.playerId, task: task.id };
  await kid.post("/family/tasks", form);
  assert.deepEqual([more, await heartsOf(site, kid), (await learned(site, kid)).stars], [[], 1, 0]);
  await Promise.all(range(5).map(() => kid.parent.post("/family/tasks", form)));
  assert.deepEqual([await heartsOf(site, kid), (await learned(site, kid)).stars], [2, 3]);
});

Deno.test("with approved questions only, nothing else is asked and an empty subject says so", async () => {
  await using site = await open();
  const kid = await childDevice(site, "kids");
  await start(kid, "animals");
  await setFor(site, kid, { approvedOnly: true });
  assert.equal((await kid.get("/kids/play")).location, "/kids");
  assert.match(
    (await kid.post("/kids", { start: "animals" })).text,
    /still getting these questions ready/,
  );
  for (const choice of ["art", "challenge"]) {
    await start(kid, choice);
    assert.deepEqual((await stored(site, kid)).cards.map(({ text }) => text), [
      "Question kids-art 0?",
    ]);
  }
});

Deno.test("a lesson is offered again only in the language that it was begun in", async () => {
  await using site = await open();
  const kid = await childDevice(site, "kids");
  await start(kid, "animals");
  await answerWrongly(site, kid);
  const isOffered = async (lang) =>
    (await kid.get(`/kids?lang=${lang}`)).text.includes('href="/kids/play"');
  assert.deepEqual([await isOffered("ar"), await isOffered("en")], [false, true]);
});

Deno.test("a picture sum runs from the left in Persian, and its answer fills the gap", async () => {
  await using site = await open();
  const kid = await childDevice(site, "juniors", {}, { lang: "fa" });
  await start(kid, "sums");
  const pictures = async () =>
    (await kid.get("/kids/play")).text.match(/class="pictures".*?<\/div>/)[0];
  assert.match(await pictures(), /dir="ltr".*class="gap"><img[^>]*red-question-mark/);
  await answerWrongly(site, kid);
  assert.match(await pictures(), /class="gap"><bdi>[۰-۹]+</);
});

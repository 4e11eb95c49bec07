import assert from "node:assert/strict";
import { shippedLibrary } from "@/lib/bank/shipped.ts";
import { DIFFICULTIES, valueOfDifficulty } from "@/lib/bank/taxonomy.ts";
import { quiz } from "@/lib/games/quiz/quiz.ts";
import { openCard } from "@/lib/games/quiz/state.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { range } from "@/lib/platform/list.ts";
import { quizDealer } from "@/lib/quiz/dealer.ts";
import { openSite, openTestServices } from "../support/site.ts";

function deal(services, settings, lang = "en") {
  const order = { lang, hostId: "host", playerIds: () => ["host"], playerCount: 1 };
  return quizDealer.deal(services, { ...order, settings: quiz.settings.parse(settings) });
}

function sourcesOf({ bank }, { cards }) {
  return Array.fromAsync(cards, async ({ prompt }) => {
    const { category, questions } = await bank.shelf(prompt.category);
    return { ...questions.find(({ id }) => id === prompt.id), shelf: category };
  });
}

/** One category, `own`, with so many questions and then the `odd` ones. */
function libraryOf(size, odd = []) {
  const category = { ...shippedLibrary().categories[0], id: "own", origin: "written" };
  const lines = [...range(size).map(() => ({})), ...odd].map((change, n) => ({
    id: `q${n}`,
    fact: `q${n}`,
    difficulty: DIFFICULTIES[n % DIFFICULTIES.length],
    en: { text: `Question ${n}`, answer: "yes", wrong: ["a", "b", "c", "d"] },
    ...change,
  }));
  return { categories: [category], read: () => lines };
}

/** Skips through the host's quiz. Gives the facts asked. */
async function skipThrough(site, host) {
  const facts = [];
  await host.act({ type: "start" });
  for (let state; (state = await site.stateOf(host.code)).phase !== "finished";) {
    facts.push(openCard(state).prompt.fact);
    await host.act({ type: "answer", round: state.round, option: 0 });
    await host.act({ type: "skip" });
  }
  return facts;
}

Deno.test("a mixed quiz climbs from easy to hard, through every subject in equal shares", async () => {
  await using services = await openTestServices();
  for (const lang of LANGS) {
    const questions = await sourcesOf(services, await deal(services, { questions: 50 }, lang));
    const values = questions.map(({ difficulty }) => valueOfDifficulty(difficulty));
    assert.deepEqual(values, values.toSorted((a, b) => a - b));
    assert.deepEqual([values.length, values[0], values.at(-1)], [50, 100, 600]);
    assert.equal(new Set(questions.map(({ fact }) => fact)).size, 50);
    const shares = [...Map.groupBy(questions, ({ subject }) => subject).values()];
    assert.deepEqual(new Set(shares.map(({ length }) => length)), new Set([4, 5]));
    assert.ok(questions.filter(({ origin }) => origin === "procedural").length <= 10);
    assert.ok(questions.every((question) => question[lang]));
    const unfit = ({ shelf }) => shelf.kind || ["screen", "anime"].includes(shelf.group);
    assert.deepEqual(questions.filter(unfit), []);
  }
});

Deno.test("chosen categories share the quiz equally, titles too, and templates vary", async () => {
  await using services = await openTestServices();
  const categories = ["mental-maths", "harry-potter"];
  const questions = await sourcesOf(services, await deal(services, { categories }));
  const sums = questions.filter(({ category }) => category === "mental-maths");
  assert.deepEqual([questions.length, sums.length], [10, 5]);
  assert.ok(new Set(sums.map(({ template }) => template)).size >= 4);
});

Deno.test("options are shuffled, the same way in every language", async () => {
  await using services = await openTestServices();
  const deck = await deal(services, { categories: ["flags"], questions: 50 });
  assert.deepEqual(new Set(deck.cards.map(({ correct }) => correct)), new Set([0, 1, 2, 3]));
  (await sourcesOf(services, deck)).forEach((question, index) => {
    const { wordings, media } = deck.cards[index].prompt;
    const orderIn = (lang) =>
      wordings[lang].wrong.map((text) => question[lang].wrong.indexOf(text));
    assert.deepEqual(orderIn("ar"), orderIn("en"));
    assert.ok(media.picture.src);
  });
});

Deno.test("a category in another language can be chosen, but not charades or listening", async () => {
  await using services = await openTestServices();
  assert.equal((await deal(services, { categories: ["persian-poetry"] })).cards.length, 10);
  for (const id of ["charades", "instruments", "no-such"]) {
    assert.equal((await deal(services, { categories: ["space", id] })).code, "no_category");
  }
});

Deno.test("a thin category gives a shorter quiz, of questions with four options and no clip", async () => {
  const odd = [
    { en: { text: "True?", answer: "yes", wrong: ["no"] } },
    { media: { audio: { src: "/clip.mp3" } } },
  ];
  await using thin = await openTestServices({ library: libraryOf(3, odd) });
  const { cards } = await deal(thin, { categories: ["own"] });
  assert.deepEqual(cards.map(({ prompt }) => prompt.id).sort(), ["q0", "q1", "q2"]);
  assert.ok(cards.every(({ prompt }) => prompt.wordings.en.wrong.length === 3));
  await using unfit = await openTestServices({ library: libraryOf(0, odd) });
  assert.equal((await deal(unfit, { categories: ["own"] })).code, "too_few_questions");
});

Deno.test("a second quiz asks what nobody present has seen, and a third is still full", async () => {
  await using site = await openSite({ library: libraryOf(20) });
  const [host] = await site.room("quiz", ["Host"]);
  const games = await Array.fromAsync(range(3), async () => {
    await host.act({ type: "switch", game: "quiz" });
    return skipThrough(site, host);
  });
  assert.equal(new Set([...games[0], ...games[1]]).size, 20);
  assert.equal(games[2].length, 10);
});

Deno.test("an endless quiz is refilled, with a small deck and no repeat, until the bank ends", async () => {
  await using site = await openSite({ library: libraryOf(70) });
  const [host] = await site.room("quiz", ["Host"], { questions: "endless" });
  const facts = await skipThrough(site, host);
  assert.deepEqual([facts.length, new Set(facts).size], [70, 70]);
  assert.ok((await site.stateOf(host.code)).deck.cards.length <= 24);
});

Deno.test("a link to a category opens a room with it chosen, and keeps it if the name is bad", async () => {
  await using site = await openSite();
  const host = site.visitor();
  const isTicked = /value="flags" checked/;
  assert.match((await host.get("/quiz?category=flags")).text, isTicked);
  const refused = await host.post("/quiz", { intent: "save", name: "", category: "flags" });
  assert.equal(refused.status, 400);
  assert.match(refused.text, isTicked);
  const { location } = await host.post("/quiz", {
    intent: "save",
    name: "Sara",
    category: "flags",
  });
  const { body } = await site.api(`/rooms/${location.slice(-4)}`);
  assert.deepEqual(body.lobby.settings, { questions: 10, categories: ["flags"] });
});

Deno.test("only the host changes a lobby's categories", async () => {
  await using site = await openSite();
  const [host, guest] = [site.visitor(), site.visitor()];
  const code = (await host.post("/play/quiz", { name: "Sara" })).location.slice(-4);
  await guest.post(`/r/${code}`, { name: "Omar" });
  const path = `/quiz?room=${code}`;
  const chosen = async () => (await site.api(`/rooms/${code}`)).body.lobby.settings.categories;

  assert.equal((await guest.get(path)).status, 403);
  assert.equal((await guest.post(path, { intent: "save", category: "flags" })).status, 403);
  await host.post(path, { intent: "save", category: "space" });
  assert.deepEqual(await chosen(), ["space"]);
  const { text } = await host.get(path);
  assert.match(text, /value="space" checked/);
  assert.doesNotMatch(text, /value="(charades|instruments)"/);
  await host.post(path, { intent: "mix", category: "space" });
  assert.deepEqual(await chosen(), []);
});

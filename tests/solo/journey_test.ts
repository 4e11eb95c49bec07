import assert from "node:assert/strict";
import { STAGES_PER_HELP } from "@/lib/adventure/journey.ts";
import { STAGES } from "@/lib/adventure/stages.ts";
import { badgesOf } from "@/lib/badges/badges.ts";
import { findUnseen, withNeighbours } from "@/lib/bank/windows/draw.ts";
import { extendTrail } from "@/lib/bank/windows/mix.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { openTestServices } from "../support/site.ts";
import { assertLedgerAddsUp, makeAccount, playerOf, stage } from "./support.ts";

/** The rule book's sums, in hundredths, worked out from the answers with none of the game's code. */
function expectedTotals(stages) {
  const totals = { hearts: 4, competition: 0, achievement: 0, answers: 0, survival: 0 };
  let inARow = 0;
  for (const { answers, hearts } of stages) {
    for (const { isRight, ms } of answers) {
      const left = 1 - ms / 30_000;
      inARow = isRight ? inARow + 1 : 0;
      totals.answers++;
      if (!isRight) totals.hearts -= 2;
      else totals.competition += left > 0.75 ? 100 : left > 0.5 ? 75 : left > 0.25 ? 60 : 50;
      if (isRight && inARow % 10 === 0) totals.competition += 100;
    }
    const share = answers.filter(({ isRight }) => isRight).length / answers.length;
    totals.achievement += share >= 0.9 ? 6 : share >= 0.7 ? 3 : 0;
    totals.hearts += 2 * hearts;
  }
  return totals;
}

Deno.test("a player finishes all 200 stages on the shipped bank with no repeat", async () => {
  await using services = await openTestServices();
  await makeAccount(services, "p");
  const shelves = await services.bank.shelves();
  const byId = new Map(shelves.flatMap((shelf) => shelf.questions).map((one) => [one.id, one]));
  const random = seededRandom(2);
  const [played, asked] = [[], []];
  let player;
  for (const row of STAGES) {
    player = playerOf(services, "p", stage(row.stage), "ar");
    const answers = [];
    await player.start();
    while (player.step.phase === "question") {
      const { prompt, category } = player.step.open;
      const question = byId.get(prompt.id);
      asked.push({
        ...question,
        kind: category.kind,
        fellBack: question.difficulty !== row.difficulty,
      });
      const given = {
        isRight: row.stage <= 2 || random.int(100) < 85,
        ms: 500 * (2 + random.int(59)),
      };
      answers.push(given);
      await player.answer(given.isRight, given.ms);
      await player.next();
    }
    assert.equal(player.step.phase, "ended", `stage ${row.stage}`);
    played.push({ answers, hearts: row.hearts });
  }

  assert.equal(asked.length, 8580);
  assert.equal(new Set(asked.map(({ fact }) => fact)).size, 8580);
  assert.deepEqual(await player.balances(), expectedTotals(played));
  await assertLedgerAddsUp(services.kv, "p");
  assert.equal((await badgesOf(services.kv, "p")).length, 5);

  const titles = shelves.filter(({ category }) => ["screen", "anime"].includes(category.group));
  const isTitle = (id) => titles.some(({ category }) => category.id === id);
  assert.deepEqual(asked.filter(({ kind, category }) => kind || isTitle(category)), []);
  assert.equal(new Set(asked.map(({ subject }) => subject)).size, 12);

  const percent = (test) => (100 * asked.filter(test).length / asked.length).toFixed(1);
  const figures = {
    fellBack: percent(({ fellBack }) => fellBack),
    fromTemplates: percent(({ template }) => template),
    sameSubjectAsLast: percent(({ subject }, n) => subject === asked[n - 1]?.subject),
    sameTemplateAsLast: percent(({ template }, n) =>
      template && template === asked[n - 1]?.template
    ),
  };
  console.log("In percent:", figures);
  assert.ok(figures.fellBack < 10);
  assert.ok(figures.sameTemplateAsLast < 1);
});

Deno.test("the English and Persian banks last all 200 stages too, with every help taken as a skip", async () => {
  await using services = await openTestServices();
  const shelves = await services.bank.shelves();
  for (const lang of ["en", "fa"]) {
    const [seen, random] = [new Set(), seededRandom(2)];
    const history = { returnsAt: (hash) => Number(seen.has(hash)), shownAt: () => 0 };
    let [trail, fellBack] = [[], 0];
    for (const { stage, questions, difficulty } of STAGES) {
      const skips = stage === STAGES.length ? STAGES.length / STAGES_PER_HELP : 0;
      for (let n = 0; n < questions + skips; n++) {
        const wish = { lang, trail, difficulties: withNeighbours(difficulty) };
        const { hash, question } = findUnseen({ shelves, history, now: 0 }, wish, random);
        assert.ok(!seen.has(hash), `${lang} runs dry in stage ${stage}`);
        seen.add(hash);
        trail = extendTrail(trail, question);
        fellBack += Number(question.difficulty !== difficulty);
      }
    }
    const percent = 100 * fellBack / seen.size;
    console.log(`In ${lang}, ${percent.toFixed(1)}% fell back`);
    assert.ok(percent < 10);
  }
});

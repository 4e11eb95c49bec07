// The settling of offline play, through the real routes and KV.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { NEW_JOURNEY } from "@/lib/adventure/journey.ts";
import { journeyOf } from "@/lib/adventure/progress.ts";
import { History } from "@/lib/bank/windows/history.ts";
import { historyOf } from "@/lib/board/history.ts";
import { HELP_NAMES } from "@/lib/games/board/numbers.ts";
import { resultOf } from "@/lib/games/board/result.ts";
import { settingsSchema } from "@/lib/games/board/settings.ts";
import { stockFrom } from "@/lib/games/board/stock.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { balanceOf, balancesOf } from "@/lib/ledger/ledger.ts";
import { promptsOf, ROUND_KIND, STAGE_KIND } from "@/lib/offline/packs.ts";
import { beginRound, cardPlaces, makeMove, planRound } from "@/lib/offline/round.ts";
import { advance, newRun, replayRun } from "@/lib/offline/run.ts";
import { REMEMBERED_MS, withoutAnswers } from "@/lib/offline/tickets.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { HELPS } from "@/lib/solo/attempt.ts";
import { ownerTag } from "@/lib/sync/apply.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { member } from "../accounts/support.ts";
import { ACCOUNTS, arriveAt, playerOf, smallLibrary, snapshot, stage } from "../solo/support.ts";
import { openSite } from "../support/site.ts";
import { download, post } from "./support.ts";

const FRESH = { journey: NEW_JOURNEY, hearts: 0 };
const MOMENT = { now: 0, today: "2027-01-01" };

/** Gives the result, or the refusal's code. */
async function send(visitor, kind, payload, id = newSecret()) {
  const request = { owner: ownerTag(visitor.playerId), items: [{ id, kind, payload }], reads: [] };
  const { outcomes: [{ result, refused }] } = await post(visitor, "/api/sync", request);
  return refused?.error ?? result;
}

async function generalPacks(visitor, count) {
  const offered = JSON.parse((await visitor.get("/api/downloads")).text);
  const general = offered.filter(({ isGeneral }) => isGeneral).slice(0, count);
  // In turn, so that each avoids the facts of those before it.
  return Array.fromAsync(general, ({ id }) => download(visitor, { category: id }));
}

function planOf(packs, random, shown = []) {
  const categories = packs.slice(0, 6).map(({ category }) => category.id);
  const settings = settingsSchema.parse({ teams: ["A", "B"], categories, mode: "surprises" });
  return planRound(packs, { settings, stock: stockFrom({}, []), shown }, random);
}

function beginOf(plan, packs) {
  return beginRound(plan, plan.tickets.map((id) => packs.find(({ ticket }) => ticket === id)));
}

/** Plays a round to its end by random moves, as a device would: it logs only those that are legal. */
function randomRound(packs, random) {
  const plan = planOf(packs, random);
  const moves = [];
  let state = beginOf(plan, packs);
  for (let now = 0; state.phase !== "finished"; now += random.int(20_000)) {
    const [question, team] = [state.open?.serial ?? 0, random.int(2)];
    const action = moves.length > 150 ? { type: "finish" } : random.pick([
      null,
      { type: "open", card: random.int(36) },
      { type: random.pick(["reveal", "reveal", "pause", "resume"]), question },
      { type: "award", question, team: random.pick([0, 1, null]) },
      { type: "help", question, team, help: random.pick(HELP_NAMES) },
      { type: random.pick(["spin", "ask", "spin", "ask", "undo"]) },
    ]);
    const next = makeMove(state, plan, [now, action], moves.length);
    if (next instanceof Refusal) continue;
    moves.push([now, action]);
    state = next;
  }
  return { log: { plan, moves }, state };
}

/** The choices that answer a stage by letters: `r` right, `w` wrong, `s` skip. */
function played(
  pack,
  letters,
  traveller = {
    journey: { ...NEW_JOURNEY, hasBegun: true, stars: range(9).map(() => 1), helps: { skip: 9 } },
    hearts: 99,
  },
) {
  let run = advance(pack, newRun(traveller), { type: "start" }, MOMENT);
  for (const letter of letters) {
    const option = run.attempt.step.open.order.findIndex((n) => (n === 0) === (letter === "r"));
    const choice = letter === "s" ? { type: "help", help: "skip" } : { type: "answer", option };
    run = advance(pack, advance(pack, run, choice, MOMENT), { type: "next" }, MOMENT);
  }
  return { ticket: pack.ticket, choices: run.choices };
}

Deno.test("the server's replay of any round gives the device's result, and pays each card once", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const host = site.visitor();
  const packs = await generalPacks(host, 7);
  const right = new Set();
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { log, state } = randomRound(packs, seededRandom(seed));
      site.clock.advance(10_000);
      await Promise.all([send(host, ROUND_KIND, log), send(host, ROUND_KIND, log)]);
      for (const [card, [pack, prompt]] of cardPlaces(log.plan).entries()) {
        if (Number.isInteger(state.outcomes[card]?.winner)) right.add(`${pack} ${prompt}`);
      }
      const [{ id: _, finishedAt: __, ...stored }] = (await historyOf(kv, host.playerId)).rounds;
      assert.deepEqual(stored, resultOf(state));
      assert.equal(await balanceOf(kv, host.playerId, "shop"), right.size);
    }),
    { seed: 9, numRuns: 8 },
  );
  assert.ok(right.size > 10);
  assert.equal((await historyOf(kv, host.playerId)).rounds.length, 8);

  const first = beginOf(planOf(packs, seededRandom(1)), packs).deck;
  const shown = first.cards.map(({ prompt }) => prompt.fact);
  const second = beginOf(planOf(packs, seededRandom(1), shown), packs).deck;
  assert.ok(second.cards.every(({ prompt }) => !shown.includes(prompt.fact)));
  assert.ok(first.extras.every(({ prompt }) => prompt.category === packs[6].category.id));
  const { extras } = beginOf(planOf(packs.slice(0, 6), seededRandom(1)), packs).deck;
  assert.ok(extras.length > 0 && extras.every(({ prompt }) => !shown.includes(prompt.fact)));
});

Deno.test("damaged, impossible, borrowed or expired play is refused and changes nothing", async () => {
  await using site = await openSite();
  const [host, other] = [site.visitor(), site.visitor()];
  const { log: { plan, moves }, log } = randomRound(await generalPacks(host, 6), seededRandom(3));
  const [one, two] = [await download(host, { stage: 1 }), await download(host, { stage: 2 })];
  const run = played(one, "rrrrr");
  const before = await snapshot(site.services.kv);
  for (
    const payload of [
      null,
      { plan, moves: moves.slice(0, -1) },
      { plan, moves: [[0, { type: "award", question: 1, team: 0 }], ...moves] },
      {
        plan,
        moves: [[0, { type: "open", card: 0 }], [1, null], [2, { type: "finish" }], moves.at(-1)],
      },
      { plan, moves: range(3001).map(() => [0, null]) },
      { moves, plan: { ...plan, stock: { cut: 1 } } },
      { moves, plan: { ...plan, columns: [9, 0, 0, 0, 0, 0] } },
      { moves, plan: { ...plan, tickets: plan.tickets.map(() => plan.tickets[0]) } },
      { moves, plan: { ...plan, extras: [[40, 0]] } },
    ]
  ) assert.equal(await send(host, ROUND_KIND, payload), "bad_offline_play");
  for (
    const choices of [
      "all",
      run.choices.slice(1),
      [...run.choices, { type: "timeout" }],
      [{ type: "help", help: "fifty" }, ...run.choices],
      [{ type: "answer", option: 4 }, ...run.choices.slice(1)],
    ]
  ) assert.equal(await send(host, STAGE_KIND, { ...run, choices }), "bad_offline_play");
  assert.equal(await send(host, STAGE_KIND, played(two, "rrrrr")), "stage_locked");
  assert.equal(await send(host, STAGE_KIND, played(one, "wwwww")), "hearts_spent_elsewhere");
  assert.equal(
    await send(host, STAGE_KIND, { ...run, ticket: plan.tickets[0] }),
    "download_expired",
  );
  assert.equal(await send(other, STAGE_KIND, run), "download_expired");
  assert.equal(await send(other, ROUND_KIND, log), "download_expired");
  site.clock.jump(REMEMBERED_MS);
  assert.equal(await send(host, STAGE_KIND, run), "download_expired");
  assert.deepEqual(await snapshot(site.services.kv), before);
});

Deno.test("a stage earns stars once and nothing that ranks, whatever was played online meanwhile", async () => {
  await using site = await openSite({ library: smallLibrary() });
  const { services, services: { kv } } = site;
  const amal = await member(site, "Amal");
  await arriveAt(services, amal.playerId, 1, {
    hearts: 2,
    helps: { ...NEW_JOURNEY.helps, skip: 1 },
  });
  const [one, two] = [await download(amal, { stage: 1 }), await download(amal, { stage: 2 })];
  const online = playerOf(services, amal.playerId, stage(1));
  await online.start();
  await online.help("skip");
  await online.next();
  await online.play("rrrrw");
  const before = await online.balances();

  site.clock.jump(DAY);
  const runs = range(3).map(() => send(amal, STAGE_KIND, played(one, "srrrrr")));
  assert.deepEqual((await Promise.all(runs)).filter(Boolean), [{ stars: 3 }]);
  assert.deepEqual(await send(amal, STAGE_KIND, played(two, "rrrrr")), { stars: 3 });
  assert.deepEqual(await balancesOf(kv, amal.playerId, ACCOUNTS), {
    ...before,
    achievement: before.achievement + 3 + 6,
    hearts: before.hearts + 3,
  });
  const { stars, streak, helps, points } = await journeyOf(kv, amal.playerId);
  assert.deepEqual([stars, streak, helps.skip, points[1]], [[3, 3], 0, 0, 0]);
  const history = await History.load(kv, amal.playerId);
  const shownAt = promptsOf(two).map(({ fact }) => history.shownAt(hash32(fact)));
  assert.deepEqual(shownAt, [...range(5).map(() => site.clock.now()), site.clock.now() - DAY]);
});

Deno.test("a stage replays to the device's own end, through time-outs, helps and lost hearts", async () => {
  await using site = await openSite({ library: smallLibrary() });
  const pack = { ...await download(site.visitor(), { stage: 1 }) };
  const days = range(9).map((n) => `2027-01-0${n + 1}`);
  const helps = { freeze: 2, fifty: 2, time: 2, skip: 2 };
  const traveller = { ...FRESH, journey: { ...NEW_JOURNEY, helps } };
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      let [run, now, day] = [newRun(traveller), 0, 0];
      while (!run.attempt?.isOver) {
        now += random.int(9000);
        const move = random.pick([
          { type: random.pick(["start", "next", "timeout"]) },
          { type: "answer", option: random.int(4) },
          { type: "help", help: random.pick(HELPS) },
        ]);
        const next = advance(pack, run, move, { now, today: days[day] });
        if (!(next instanceof Refusal)) run = next;
        else if (next.code === "no_hearts") day++;
      }
      const { journey, hearts } = replayRun(withoutAnswers(pack), traveller, run.choices, days);
      assert.deepEqual([journey, hearts], [run.journey, run.hearts]);
    }),
    { seed: 4, numRuns: 100 },
  );
});

Deno.test("a fact that two downloads hold is asked once in a round", () => {
  const packOf = (id, facts) => ({
    ticket: id,
    category: { id, isGeneral: true },
    prompts: [...facts].map((fact) => ({ fact })),
  });
  const packs = [packOf("one", "abcdef"), packOf("two", "aghijklmnopq"), packOf("wheel", "blrstu")];
  const settings = { preset: "classic", categories: ["one", "two"] };
  const { columns, extras } = planRound(packs, { settings, stock: {}, shown: [] }, seededRandom(1));
  const spun = extras.map(([pack, index]) => packs[pack].prompts[index].fact);
  assert.deepEqual(columns, [0, 1]);
  assert.ok(spun.includes("r") && !spun.includes("b") && !spun.includes("l"));
});

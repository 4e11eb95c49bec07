import assert from "node:assert/strict";
import { JOBS } from "@/jobs.ts";
import { erasePlayer } from "@/lib/accounts/erase.ts";
import { picksOn } from "@/lib/bank/answers/doubts.ts";
import { readDuel } from "@/lib/duels/engine.ts";
import { takeGift } from "@/lib/duels/gift.ts";
import { hallOf } from "@/lib/duels/hall.ts";
import { TURN_MS } from "@/lib/duels/numbers.ts";
import { makeMove } from "@/lib/duels/play.ts";
import { renameInDuels } from "@/lib/duels/rename.ts";
import { declineRematch, rematch, startCasual, takeSeat } from "@/lib/duels/start.ts";
import { keys, loadMatch, picksOf } from "@/lib/duels/store.ts";
import { runDueJobs } from "@/lib/jobs/runner.ts";
import { entriesOf } from "@/lib/ledger/ledger.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { chooseCountry } from "@/lib/ranking/member.ts";
import { enrol, rowsOf } from "../ranking/support.ts";
import { openTestServices } from "../support/site.ts";
import {
  accepted,
  ask,
  duelOf,
  entrant,
  noticesOf,
  pair,
  play,
  purseOf,
  smallLibrary,
} from "./support.ts";

const open = (extra) => openTestServices({ library: smallLibrary(extra) });
const resign = (services, id, player) => makeMove(services, id, player, { type: "resign" });
const factsOf = async ({ kv }, id) =>
  (await loadMatch(kv, id)).cards.map(({ prompt }) => prompt.fact);

Deno.test("a ranked duel pays once, and its cups are ranked overall and by the chosen country", async () => {
  await using services = await open();
  await enrol(services, "ava");
  await chooseCountry(services, "ava", "IR");
  await play(services, await pair(services, "ranked"));
  assert.deepEqual([await purseOf(services, "ava"), await purseOf(services, "bob")], [[270, 25], [
    205,
    0,
  ]]);
  const tables = () =>
    Promise.all(["cups", "cups:IR", "cups:AF"].map((one) => rowsOf(services, one)));
  const row = [["ava", 1, 25]];
  assert.deepEqual(await tables(), [row, row, []]);
  await chooseCountry(services, "ava", "AF");
  assert.deepEqual(await tables(), [row, [], row]);
  await enrol(services, "ava", { birthMonth: "2013-01" });
  assert.deepEqual(await tables(), [[], [], []]);
  await enrol(services, "ava");
  assert.deepEqual(await tables(), [row, [], row]);
});

Deno.test("cups move twice a day between one pair, and again the next day", async () => {
  await using services = await open();
  const cups = [];
  for (const waitMs of [0, 0, 0, DAY]) {
    services.clock.jump(waitMs);
    const id = await pair(services, "ranked");
    await play(services, id, ["ava"], 13);
    await resign(services, id, "bob");
    cups.push((await purseOf(services, "ava"))[1]);
  }
  assert.deepEqual(cups, [25, 50, 50, 75]);
});

Deno.test("the bot plays at once, for no cups or energy, and a later duel brings unseen questions", async () => {
  await using services = await open();
  const ids = [await pair(services, "bot"), await pair(services, "bot")];
  for (const id of ids) assert.equal((await play(services, id)).seats[1].answers.length, 18);
  const { cups, energy, finished } = await hallOf(services, "ava");
  assert.deepEqual([cups, energy.amount, finished.length], [0, 5, 2]);
  assert.equal(
    new Set([...await factsOf(services, ids[0]), ...await factsOf(services, ids[1])]).size,
    36,
  );
});

Deno.test("nobody is dealt their own question, even one dealt before they joined", async () => {
  await using services = await open((n) => n < 3 ? {} : { author: n % 2 ? "ava" : "bob" });
  const id = await startCasual(services, await entrant(services, "ava"), "friend");
  await play(services, id, [], 3);
  await takeSeat(services, await entrant(services, "bob"), id);
  await play(services, id);
  assert.deepEqual((await factsOf(services, id)).filter((fact) => !/-[012]$/.test(fact)), []);
});

Deno.test("each help does its work and is charged once", async () => {
  await using services = await open();
  const id = await pair(services);
  const { buy, answer, card } = await ask(services, id);
  assert.equal((await buy("crowd")).code, "crowd_too_small");
  await services.kv.atomic().sum(keys.picks(card, 0), 15n).sum(keys.picks(card, 2), 5n).commit();
  assert.deepEqual(
    (await buy("crowd")).duel.step.shares,
    card.order.map((one) => [75, 0, 25, 0][one]),
  );
  await Promise.all([buy("fifty"), buy("fifty"), buy("second")]);
  const { removed } = (await duelOf(services, id)).step;
  const [right, wrong, ...rest] = card.order.filter((_, option) => !removed.includes(option))
    .sort();
  assert.deepEqual([right, rest], [0, []]);
  assert.deepEqual((await answer(wrong)).duel.seats[0].answers, []);
  assert.equal((await answer(wrong)).code, "bad_choice");
  assert.equal((await answer(0)).duel.seats[0].answers[0].isRight, true);
  assert.deepEqual(await purseOf(services, "ava"), [90, 0]);

  const second = await ask(services, id);
  for (const help of ["fifty", "second"]) accepted(await second.buy(help));
  await second.answer(0);
  const third = await ask(services, id);
  assert.equal((await third.buy("fifty")).code, "not_enough_coins");
  await third.answer(2);
  assert.deepEqual(await picksOf(services.kv, second.card), [0, 0, 0, 0]);
  assert.deepEqual(
    await picksOf(services.kv, third.card),
    third.card.order.map((one) => Number(one === 2)),
  );
});

Deno.test("an answer counts once for the bank's reviewers, and not after a 50:50", async () => {
  await using services = await open();
  const id = await pair(services);
  const plain = await ask(services, id);
  await Promise.all([plain.answer(2), plain.answer(2)]);
  const helped = await ask(services, id);
  accepted(await helped.buy("fifty"));
  accepted(await helped.answer(0));
  await services.answers.flush();
  const counted = async ({ card: { prompt } }) =>
    picksOn(services.kv, (await services.bank.shelf(prompt.category)).find(prompt.id));
  assert.deepEqual([await counted(plain), await counted(helped)], [[0, 0, 1, 0], [0, 0, 0, 0]]);
});

Deno.test("a forfeit and a last-moment answer that race settle once", async () => {
  for (const readerLag of [0, 1, 4]) {
    await using services = await open();
    const id = await pair(services, "ranked");
    const { endsAt } = await play(services, id, ["ava"], 35);
    services.clock.jump(endsAt - services.clock.now());
    const { answer } = await ask(services, id);
    // A second server, whose clock is already past the deadline.
    const ahead = { ...services, clock: { now: () => endsAt + 1 } };
    const read = async () => {
      for (const _ of range(readerLag * 10)) await services.kv.get(["nothing"]);
      return readDuel(ahead, id);
    };
    const [, , answered] = await Promise.all([read(), read(), answer(0)]);
    const { reason } = (await duelOf(services, id)).ending;
    assert.equal(answered.code, reason === "played" ? undefined : "duel_forfeited");
    const purses = [await purseOf(services, "ava"), await purseOf(services, "bob")];
    assert.deepEqual(purses, reason === "played" ? [[270, 25], [205, 0]] : [[200, 0], [240, 25]]);
    assert.equal((await entriesOf(services.kv, "bob", "coins")).length, 2);
  }
});

Deno.test("notices follow the turn, and the job settles a forfeit that nobody looks at", async () => {
  await using services = await open();
  const notices = () => Promise.all(["ava", "bob"].map((player) => noticesOf(services, player)));
  const id = await pair(services);
  assert.deepEqual(await notices(), [["joined", "reminder"], []]);
  await play(services, id, [], 3);
  assert.deepEqual(await notices(), [[], ["reminder", "turn"]]);
  services.clock.jump(TURN_MS + 1);
  await runDueJobs(services, JOBS.filter(({ name }) => name === "settle_duels"));
  assert.equal((await duelOf(services, id)).ending.winner, 0);
  assert.deepEqual(await notices(), [["finished"], ["finished"]]);
});

Deno.test("a player whose rival is renamed is still reminded of their turn", async () => {
  await using services = await open();
  await play(services, await pair(services), [], 3);
  await renameInDuels(services, "ava", "N-ava", "Player 7");
  assert.deepEqual(await noticesOf(services, "bob"), ["reminder"]);
});

Deno.test("a rematch is one duel for both, kept for the rival, who may decline", async () => {
  await using services = await open();
  const [ava, bob, eve] = await Promise.all(
    ["ava", "bob", "eve"].map((one) => entrant(services, one)),
  );
  const id = await pair(services, "ranked");
  await resign(services, id, "bob");
  const [next, same] = await Promise.all([rematch(services, ava, id), rematch(services, bob, id)]);
  const { kind, seats } = await duelOf(services, next);
  assert.deepEqual([same, kind, seats.length], [next, "friend", 2]);
  await resign(services, next, "bob");
  const third = await rematch(services, ava, next);
  assert.deepEqual((await hallOf(services, "bob")).challenges, [{ id: third, name: "N-ava" }]);
  assert.equal((await takeSeat(services, eve, third)).code, "no_duel");
  await declineRematch(services, third, "bob");
  assert.equal((await duelOf(services, third)).ending.reason, "void");
});

Deno.test("the day's gift is paid once, before or after the starting coins", async () => {
  await using services = await open();
  const outcomes = await Promise.all(range(3).map(() => takeGift(services, "ava")));
  assert.equal(outcomes.filter((refusal) => !refusal).length, 1);
  await pair(services, "bot");
  services.clock.jump(DAY);
  await takeGift(services, "ava");
  assert.deepEqual(await purseOf(services, "ava"), [250, 0]);
});

Deno.test("deleting a player ends their duels and leaves no id or name of theirs", async () => {
  await using services = await open();
  const players = ["ava", "player-gone"];
  const old = await pair(services, "friend", players);
  await resign(services, old, "player-gone");
  await rematch(services, await entrant(services, "ava"), old);
  const running = await pair(services, "ranked", players);
  await play(services, running, ["player-gone"], 9);
  await pair(services, "bot", ["player-gone"]);
  await erasePlayer(services, "player-gone");
  const left = await Array.fromAsync(services.kv.list({ prefix: [] }));
  const traces = left.filter((entry) => Deno.inspect(entry, { depth: 9 }).includes("player-gone"));
  assert.deepEqual(traces, []);
  const { yourTurn, waiting, finished } = await hallOf(services, "ava");
  assert.deepEqual([yourTurn, waiting, finished.length], [[], [], 3]);
  assert.equal((await duelOf(services, running)).ending.winner, 0);
});

import assert from "node:assert/strict";
import { likely } from "@/lib/games/likely/likely.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { names, tableFor } from "./round_table.ts";

function tableOf(playerCount) {
  const cards = range(6).map((n) => ({ fact: `q${n}`, text: `Who ${n}?`, title: `Title ${n}` }));
  return tableFor(likely, { lang: "en", cards }, playerCount);
}

const vote = (player) => ({ type: "vote", player });

function cast(table, votes) {
  votes.forEach((target, player) => table.act(player, vote(target)));
  return table;
}

Deno.test("likely has 6 to 15 questions, and 8 unless the host chooses", () => {
  assert.deepEqual(likely.settings.parse({}), { rounds: 8 });
  const fits = [5, 6, 15, 16].map((rounds) => likely.settings.safeParse({ rounds }).success);
  assert.deepEqual(fits, [false, true, true, false]);
});

Deno.test("the most voted takes the title, and those who voted for them score", () => {
  const table = cast(tableOf(4), [1, 0, 1, 2]);
  const { title, holders, tally } = table.view().result;
  assert.deepEqual([title, names(holders)], ["Title 0", ["P1"]]);
  assert.deepEqual(tally.map(({ name, votes }) => [name, votes]), [["P1", 2], ["P0", 1], [
    "P2",
    1,
  ]]);
  assert.deepEqual(table.state.scores, [1, 0, 1, 0]);
});

Deno.test("a tie shares the title, and a vote for oneself counts but never scores", () => {
  const table = cast(tableOf(5), [0, 0, 3, 4, 3]);
  assert.deepEqual(names(table.view().result.holders), ["P0", "P3"]);
  assert.deepEqual(table.state.scores, [0, 1, 1, 0, 1]);
});

Deno.test("a vote that is early, late, repeated, a watcher's or for nobody is refused", () => {
  const table = tableOf(3);
  assert.equal(table.tryTo(0, { ...vote(1), round: 2 }), "wrong_phase");
  assert.equal(table.tryTo(null, vote(1)), "not_playing");
  assert.equal(table.tryTo(0, vote(3)), "no_such_player");
  table.act(0, vote(1));
  assert.equal(table.tryTo(0, vote(2)), "already_done");
  table.runOut();
  assert.equal(table.tryTo(1, vote(2)), "too_late");
  table.runOut();
  assert.equal(table.tryTo(1, { ...vote(2), round: 1 }), "too_late");
});

Deno.test("a vote for someone who leaves is given back", () => {
  const table = cast(tableOf(4), [3, 0, 0]);
  table.change(3, { gone: true });
  assert.deepEqual(table.view().rollCall.map(({ done }) => done), [false, true, true]);
  assert.equal(table.tryTo(0, vote(3)), "no_such_player");
  table.act(0, vote(1));
  assert.deepEqual(names(table.view().result.holders), ["P0"]);
});

Deno.test("someone who has dropped is not waited for, and can still take the title", () => {
  const table = cast(tableOf(3), [2, 2]);
  table.change(2, { away: true });
  assert.deepEqual(names(table.view().result.holders), ["P2"]);
});

Deno.test("the end lists every title that was taken, and no other", () => {
  const table = cast(tableOf(3), [1, 1, 1]);
  table.runOut();
  assert.equal(table.secondsLeft(), 30);
  cast(table, [2, 0]);
  while (likely.standings(table.state) === null) table.runOut();
  const { titles, ranking } = table.view();
  assert.deepEqual(
    titles.map(({ title, holders }) => [title, names(holders)]),
    [["Title 0", ["P1"]], ["Title 1", ["P0", "P2"]]],
  );
  assert.deepEqual(ranking.map(({ rank, score }) => [rank, score]), [[1, 2], [2, 1], [2, 1]]);
});

Deno.test("a bot votes once, for another player who is still in", () => {
  const table = tableOf(3);
  table.change(1, { gone: true });
  const move = likely.botMove(table.state, 0, seededRandom(1));
  assert.deepEqual(move, { type: "vote", round: 1, player: 2 });
  table.act(0, move);
  assert.equal(likely.botMove(table.state, 0, seededRandom(1)), null);
});

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { board } from "@/lib/games/board/board.ts";
import { SURPRISE_NAMES } from "@/lib/games/board/numbers.ts";
import { scatterSurprises } from "@/lib/games/board/surprises.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { award, boardWith, open, reveal, won } from "./board_support.ts";

const AMAL = { player: 1, isHost: false };

Deno.test("a right answer pays the card, and the turn passes whoever won it", () => {
  const game = boardWith().play(won(2, 1));
  assert.deepEqual([game.scores(), game.state.turn], [[0, 300], 1]);
  assert.equal(game.attempt(open(2)), "card_used");
});

Deno.test("at zero a question goes once round the teams, and only then is revealed", () => {
  const game = boardWith({ scores: [0, 0, 0] }).play(open(0));
  assert.equal(game.secondsLeft(), 60);
  for (const [seconds, team] of [[60, 1], [30, 2]]) {
    game.wait(seconds);
    assert.deepEqual([game.state.open.answering, game.secondsLeft()], [team, 30]);
    assert.equal(game.view().question.prompt.answer, undefined);
  }
  assert.equal(game.attempt({ type: "pass", from: 2 }), "nobody_to_pass_to");
  assert.equal(game.wait(30).view().question.prompt.answer.text, "answer 0");
});

Deno.test("a second tap on pass does not pass again", () => {
  const game = boardWith({ scores: [0, 0, 0] }).play(open(0), { type: "pass", from: 0 });
  assert.equal(game.attempt({ type: "pass", from: 0 }), "too_late");
});

Deno.test("a pause keeps the time left, and a dropped host pauses the board", () => {
  const game = boardWith().play(open(0)).wait(20).play({ type: "pause" }).wait(500);
  assert.equal(game.play({ type: "resume" }).secondsLeft(), 40);
  game.wait(5).happen("host_away");
  assert.deepEqual([game.secondsLeft(), game.view().question.pausedMs], [null, 35_000]);
});

Deno.test("a ruling names its question, so a second tap pays nothing", () => {
  const game = boardWith().play(won(0, 0), open(1), reveal);
  assert.equal(game.attempt({ ...award(0), question: 1 }), "too_late");
  assert.deepEqual(game.scores(), [100, 0]);
});

Deno.test("only the host opens, reveals and awards, and not before the reveal", () => {
  const game = boardWith();
  assert.equal(game.attempt(open(0), AMAL), "not_host");
  assert.equal(game.play(open(0)).attempt(award(0)), "wrong_phase");
  assert.equal(game.attempt(reveal, AMAL), "not_host");
});

Deno.test("host's cards add 50, take 100 or take 300, and no score falls below 0", () => {
  const card = (card, team) => ({ type: "host_card", team, card });
  const game = boardWith({ scores: [500, 200] }).play(
    card("bonus", 0),
    card("yellow", 0),
    card("red", 1),
  );
  assert.deepEqual(game.scores(), [450, 0]);
});

Deno.test("undo takes back a ruling, with its points and its turn", () => {
  const game = boardWith().play(won(5, 0), { type: "undo" }, award(1));
  assert.deepEqual([game.scores(), game.state.turn], [[0, 600], 1]);
  assert.equal(boardWith().attempt({ type: "undo" }), "nothing_to_undo");
});

Deno.test("a peek shows the answer to a host who is in no team, and to nobody else", () => {
  const game = boardWith().play(open(0), { type: "peek" });
  assert.equal(game.view().question.secret.text, "answer 0");
  assert.equal(game.view(AMAL).question.secret, undefined);
  assert.equal(game.play({ type: "join_team", team: 0 }).view().question.secret, undefined);
  assert.equal(game.attempt({ type: "peek" }), "host_is_playing");
});

for (
  const [surprise, scores] of Object.entries({
    trap: [400, 300],
    pit: [200, 400],
    bomb: [200, 300],
    freeze: [200, 500],
    treasure: [700, 500],
    double: [400, 500],
    quadruple: [800, 500],
  })
) {
  Deno.test(`a ${surprise} under a 200 acts on a right answer, and only then`, () => {
    assert.deepEqual(boardWith({ surprise, scores: [0, 500] }).play(won(1, 0)).scores(), scores);
    const missed = boardWith({ surprise, scores: [0, 500] }).play(won(1, null));
    assert.deepEqual([missed.scores(), missed.state.turn], [[0, 500], 1]);
  });
}

Deno.test("a frozen team misses one turn", () => {
  const game = boardWith({ surprise: "freeze" }).play(won(0, 0));
  assert.equal(game.state.turn, 0);
  assert.equal(game.play(won(1, null)).state.turn, 1);
});

Deno.test("with more than two teams the leading opponent pays", () => {
  const game = boardWith({ surprise: "bomb", scores: [900, 300, 700] }).play(won(1, 0));
  assert.deepEqual(game.scores(), [1100, 300, 500]);
});

Deno.test("ten surprises hide in each 36 cards, every type at least once", async () => {
  await fc.assert(
    fc.property(fc.integer(), fc.constantFrom(1, 2, 3), (seed, boards) => {
      const hidden = scatterSurprises(36 * boards, seededRandom(seed)).filter(Boolean);
      assert.equal(hidden.length, 10 * boards);
      assert.deepEqual(new Set(hidden), new Set(SURPRISE_NAMES));
    }),
    { seed: 1 },
  );
});

Deno.test("a 1,500 mark pays once: a spin and a question that uses no card and keeps the turn", () => {
  const game = boardWith({ scores: [1400, 0], surprise: "double" }).play(won(0, 0), {
    type: "spin",
  });
  const { multiplier } = game.state.wheel;
  assert.equal(game.attempt({ type: "spin" }), "already_done");
  assert.equal(game.play({ type: "ask" }).view().question.category.name, "out");
  game.play(reveal, award(0));
  assert.deepEqual([game.scores(), game.state.turn], [[1600 + 200 * multiplier, 0], 1]);
  assert.equal(game.state.outcomes.filter(Boolean).length, 1);

  const red = { type: "host_card", team: 0, card: "red" };
  assert.equal(game.play(red, red, red, won(3, 0)).state.phase, "board");
});

Deno.test("the wheel gives each multiplier about as often, and can be skipped", () => {
  const atWheel = (seed) => boardWith({ scores: [1400, 0], seed }).play(won(0, 0));
  const spins = range(300).map((seed) =>
    atWheel(seed).play({ type: "spin" }).state.wheel.multiplier
  );
  for (const times of [1, 2, 3]) assert.ok(spins.filter((spin) => spin === times).length > 75);
  assert.equal(atWheel(1).play({ type: "skip_wheel" }).state.phase, "board");
});

Deno.test("a tie for first gets one question, for the tied alone, and then stands", () => {
  const tied = () =>
    boardWith({ scores: [300, 100, 300] }).play({ type: "finish" }, { type: "spin" }, {
      type: "ask",
    }, reveal);
  assert.equal(tied().attempt(award(1)), "team_cannot_score");
  const ranks = (game) => game.view().result.teams.map(({ team, rank }) => [team, rank]);
  assert.deepEqual(ranks(tied().play(award(2))), [[2, 1], [0, 2], [1, 3]]);
  assert.deepEqual(ranks(tied().play(award(null))), [[0, 1], [2, 1], [1, 3]]);
});

Deno.test("finishing early counts, and every member stands where their team does", () => {
  const game = boardWith();
  game.attempt({ type: "join_team", team: 1 }, AMAL);
  game.play({ type: "join_team", team: 0, player: 2 }, won(0, 1));
  assert.equal(game.attempt({ type: "join_team", team: 0 }, AMAL), "team_fixed");
  assert.equal(board.standings(game.state), null);
  assert.deepEqual(board.standings(game.play({ type: "finish" }).state), [
    { player: 1, score: 100, rank: 1 },
    { player: 2, score: 0, rank: 2 },
  ]);
});

Deno.test("in the series preset a team doubles once, for itself alone, with no timer if so chosen", () => {
  const doubled = () =>
    boardWith({ settings: { preset: "series", seconds: 0 } }).play(
      { type: "double", team: 0 },
      open(1),
    );
  assert.equal(doubled().secondsLeft(), null);
  assert.deepEqual(doubled().play(reveal, award(1)).scores(), [0, 200]);
  const game = doubled().play(reveal, award(0), won(0, null), {
    type: "host_card",
    team: 0,
    card: "minus",
  });
  assert.deepEqual(game.scores(), [300, 0]);
  assert.equal(game.attempt({ type: "double", team: 0 }), "help_spent");
});

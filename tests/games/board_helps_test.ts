import assert from "node:assert/strict";
import { range } from "@/lib/platform/list.ts";
import { award, boardWith, help, HOST, open, reveal } from "./board_support.ts";

Deno.test("two answers shows the answer and one decoy, in either order", () => {
  const pairs = range(20).map((seed) =>
    boardWith({ seed }).play(open(0), help(0, "two_answers")).view().question.twoAnswers
  );
  assert.ok(pairs.every((pair) => pair.length === 2 && pair[0] !== pair[1]));
  assert.deepEqual(new Set(pairs.map((pair) => pair.indexOf("answer 0"))), new Set([0, 1]));
});

Deno.test("two answers come in Arabic to a reader whose wording has no wrong options", () => {
  const game = boardWith();
  game.state.deck.cards[0].prompt.wordings.en = { text: "Which?", answer: "This", wrong: [] };
  game.play(open(0), help(0, "two_answers"));
  const { prompt, twoAnswers } = game.view({ ...HOST, lang: "en" }).question;
  assert.deepEqual([prompt.text, twoAnswers], ["Which?", game.view().question.twoAnswers]);
});

for (const name of ["call", "search"]) {
  Deno.test(`a ${name} gives 30 seconds with the timer held`, () => {
    const game = boardWith().play(open(0)).wait(45).play(help(0, name));
    assert.equal(game.secondsLeft(), 30);
    assert.deepEqual([game.wait(30).secondsLeft(), game.state.open.answering], [15, 0]);
  });
}

Deno.test("a waiting team steals the question, and the turn order is unchanged", () => {
  const game = boardWith({ scores: [0, 0, 0] }).play(open(0));
  assert.equal(game.attempt(help(0, "steal_turn")), "help_locked");
  assert.equal(game.play(help(2, "steal_turn")).state.open.answering, 2);
  assert.equal(game.play(reveal, award(2)).state.turn, 1);
});

Deno.test("freeze makes the chosen opponent miss its next turn", () => {
  const game = boardWith({ scores: [0, 0, 0] }).play(open(0));
  assert.equal(game.attempt(help(0, "freeze")), "bad_target");
  assert.equal(game.attempt(help(0, "freeze", 0)), "bad_target");
  assert.equal(game.play(help(0, "freeze", 1), reveal, award(null)).state.turn, 2);
});

Deno.test("a blocked team can neither be passed the question nor score on it", () => {
  const game = boardWith().play(open(0), help(0, "block")).wait(60);
  assert.equal(game.state.phase, "reveal");
  assert.equal(game.attempt(award(1)), "team_cannot_score");
});

Deno.test("a cut takes 100 to 500", () => {
  const left = range(60).map((seed) =>
    boardWith({ scores: [0, 1000], seed }).play(open(0), help(0, "cut")).scores()[1]
  );
  assert.deepEqual(new Set(left), new Set([500, 600, 700, 800, 900]));
});

Deno.test("stolen points are the card's value, up to what the opponent has", () => {
  const after = (scores) => boardWith({ scores }).play(open(3), help(0, "steal_points")).scores();
  assert.deepEqual([after([0, 1000]), after([0, 150])], [[400, 600], [150, 0]]);
});

Deno.test("a help is spent once, waits for its team's turn, and locks at the reveal", () => {
  const game = boardWith().play(open(0), help(0, "cut"));
  assert.equal(game.attempt(help(0, "cut")), "help_spent");
  assert.equal(game.attempt(help(1, "call")), "not_your_turn");
  assert.equal(game.play(reveal).attempt(help(0, "call")), "help_locked");
});

Deno.test("a phone plays its own team's helps and no other's", () => {
  const game = boardWith().play({ type: "join_team", team: 1, player: 1 }, open(0));
  const amal = { player: 1, isHost: false };
  assert.equal(game.attempt(help(0, "call"), amal), "not_your_turn");
  assert.equal(game.attempt(help(1, "steal_turn"), amal), undefined);
});

for (const [name, team, seconds] of [["call", 0, 30], ["search", 0, 30], ["steal_turn", 1, 60]]) {
  Deno.test(`${name} leaves a paused board paused, until the host resumes`, () => {
    const game = boardWith().play(open(0)).wait(45).play({ type: "pause" }, help(team, name));
    assert.equal(game.wait(600).secondsLeft(), null);
    assert.equal(game.play({ type: "resume" }).secondsLeft(), seconds);
  });
}

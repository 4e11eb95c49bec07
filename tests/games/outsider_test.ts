import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LIMIT_MS } from "@/lib/games/outsider/numbers.ts";
import { outsider } from "@/lib/games/outsider/outsider.ts";
import { range } from "@/lib/platform/list.ts";
import { table } from "./outsider_support.ts";

Deno.test("all but the outsiders see the word, and the outsiders are always under half", async () => {
  const counts = [fc.integer({ min: 3, max: 20 }), fc.integer({ min: 1, max: 9 }), fc.nat()];
  await fc.assert(
    fc.property(...counts, (people, outsiders, seed) => {
      const game = table(people, { outsiders }, seed);
      const words = range(people).map((player) => game.view(player).card.word);
      const blank = Math.min(outsiders, Math.floor((people - 1) / 2));
      assert.equal(words.filter((word) => word === null).length, blank);
      assert.equal(words.filter((word) => word === "a0").length, people - blank);
      assert.equal(game.view(null).card, undefined);
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("a spy's view differs from the others' only in naming another place of the topic", () => {
  const game = table(5, { variant: "spy" });
  const [[spy], [insider]] = game.sides();
  const { word } = game.view(spy).card;
  assert.match(word, /^a[1-7]$/);
  assert.deepEqual(game.view(spy), { ...game.view(insider), self: spy, card: { word } });
  game.vote([insider, spy]);
  assert.ok(!game.view(spy).options.includes(word));
});

Deno.test("the questions start when all are ready, and everyone asks once and answers once", () => {
  const game = table(5);
  for (const player of range(5)) game.must(player, { type: "ready" });
  const [askers, answerers] = [[], []];
  while (game.state.phase === "questions") {
    const { asker, answerer, turn } = game.view(null).asking;
    const bystander = [1, 2, 3].find((p) => p !== asker.person && p !== answerer.person);
    assert.equal(game.act(bystander, { type: "asked", turn }), "not_your_turn");
    game.must(asker.person, { type: "asked", turn });
    assert.match(game.act(answerer.person, { type: "asked", turn }), /too_late|wrong_phase/);
    askers.push(asker.person);
    answerers.push(answerer.person);
  }
  assert.equal(game.state.phase, "vote");
  assert.deepEqual(askers.toSorted(), range(5));
  assert.deepEqual(answerers, [...askers.slice(1), askers[0]]);
});

Deno.test("the clock ends one question, and the host's skip ends them all", () => {
  const game = table(4);
  game.expire();
  game.expire();
  assert.equal(game.view(0).asking.turn, 1);
  assert.equal(outsider.deadline(game.state), game.env.now + LIMIT_MS.questions);
  game.endPhase();
  assert.equal(game.state.phase, "vote");
});

Deno.test("a vote counts once, is for someone else, and belongs to its round", () => {
  const game = table(3);
  assert.equal(game.act(1, { type: "vote", suspect: 2 }), "wrong_phase");
  game.skipTo("reveal");
  game.skipTo("vote");
  assert.equal(game.act(1, { type: "vote", suspect: 2, round: 1 }), "too_late");
  assert.equal(game.act(1, { type: "vote", suspect: 1 }), "own_choice");
  assert.equal(game.act(1, { type: "vote", suspect: 3 }), "bad_choice");
  assert.equal(game.act(null, { type: "vote", suspect: 1 }), "not_playing");
  game.must(1, { type: "vote", suspect: 2, holder: 0 });
  assert.equal(game.act(1, { type: "vote", suspect: 0 }), "already_done");
  assert.deepEqual(game.state.round.votes, [{ voter: 1, suspect: 2 }]);
});

Deno.test("an outsider who is not caught scores 2, and a vote for them still scores 1", () => {
  const game = table(4);
  const [[out], [a, b, c]] = game.sides();
  game.vote([a, out], [b, a], [c, a], [out, a]);
  assert.equal(game.state.phase, "reveal");
  assert.deepEqual(game.scoresOf(out, a, b, c), [2, 1, 0, 0]);
});

Deno.test("a tied vote catches nobody", () => {
  const game = table(4);
  const [[out], [a, b, c]] = game.sides();
  game.vote([a, out], [b, out], [c, a], [out, a]);
  assert.deepEqual(game.scoresOf(out, a, b, c), [2, 1, 1, 0]);
});

Deno.test("a caught outsider picks from six words of the topic, and scores 1 if right", () => {
  for (const isRight of [true, false]) {
    const game = table(3);
    const [[out], [a, b]] = game.sides();
    game.vote([a, out], [b, out], [out, a]);
    const { options } = game.view(out);
    assert.equal(new Set(options.filter((word) => word.startsWith("a"))).size, 6);
    assert.equal(game.act(a, { type: "guess", option: 0 }), "not_your_turn");
    game.guess(out, isRight);
    assert.deepEqual(game.scoresOf(out, a, b), [+isRight, 1, 1]);
  }
});

Deno.test("with two outsiders the two most voted are accused, and each has their own fate", () => {
  const game = table(7, { outsiders: 2 });
  const [[x, y], [a, b, c, d, e]] = game.sides();
  game.vote([a, x], [b, x], [y, x], [c, a], [x, a], [d, y], [e, b]);
  assert.deepEqual(game.view(null).caught.map(({ person }) => person), [x]);
  game.guess(x, true);
  assert.deepEqual(game.scoresOf(x, y, a, b, c, d, e), [1, 3, 1, 1, 0, 1, 0]);
});

Deno.test("a game that nobody touches ends by itself, after as many rounds as players", () => {
  for (const people of [3, 7]) {
    const game = table(people, { topics: "chosen" });
    while (outsider.standings(game.state) === null) game.expire();
    assert.equal(new Set(game.state.played).size, people);
    const scores = outsider.standings(game.state).map(({ score }) => score);
    assert.equal(scores.reduce((sum, score) => sum + score), 2 * people);
  }
});

Deno.test("the host picks the topic, whose oldest word returns only when it is used up", () => {
  const game = table(10, { topics: "chosen" });
  assert.equal(game.act(1, { type: "topic", topic: 1 }), "not_host");
  assert.equal(game.act(0, { type: "topic", topic: 2 }), "bad_choice");
  const words = range(10).map(() => {
    game.skipTo("topic");
    game.must(0, { type: "topic", topic: 1 });
    return game.state.round.card.word;
  });
  assert.deepEqual(words, range(10).map((n) => `b${n % 8}`));
});

Deno.test("nobody waits for a dropped phone, but a caught outsider keeps their guess", () => {
  const game = table(4);
  const [[out], [a, b, c]] = game.sides();
  game.skipTo("vote");
  for (const voter of [a, b, c]) game.must(voter, { type: "vote", suspect: out });
  game.mark(out, { away: true });
  game.mark(a, { away: true });
  assert.equal(game.state.phase, "guess");
  game.mark(out, { away: false });
  game.guess(out, true);
  assert.deepEqual(game.scoresOf(out), [1]);
});

Deno.test("someone who is away is not made the outsider", () => {
  const game = table(12);
  for (const player of range(12).slice(3)) game.mark(player, { away: true });
  for (const _ of range(11)) {
    game.skipTo("reveal");
    game.endPhase();
    assert.ok(game.state.round.outsiders[0] < 3);
  }
});

Deno.test("a round whose outsider leaves gives no points, and the game goes on", () => {
  const game = table(5);
  const [[out], [a]] = game.sides();
  game.skipTo("vote");
  game.must(a, { type: "vote", suspect: out });
  game.mark(out, { gone: true });
  assert.ok(game.view(a).result.isVoid);
  assert.deepEqual(game.state.scores, [0, 0, 0, 0, 0]);
  game.expire();
  assert.ok(!game.state.round.circle.includes(out));
});

Deno.test("an asker who leaves is passed over, and a vote for a leaver is cast again", () => {
  const game = table(6);
  const [[out], insiders] = game.sides();
  game.skipTo("questions");
  if (game.view(0).asking.asker.person === out) game.expire();
  const { asker, answerer } = game.view(0).asking;
  game.mark(asker.person, { gone: true });
  assert.deepEqual(game.view(0).asking.asker, answerer);
  const [a, b] = insiders.filter((person) => person !== asker.person);
  game.skipTo("vote");
  game.must(a, { type: "vote", suspect: b });
  game.mark(b, { gone: true });
  game.vote([a, out]);
  assert.equal(game.state.phase, "guess");
});

Deno.test("with fewer than three left the game ends, and counts for nobody", () => {
  const game = table(3);
  game.mark(2, { gone: true });
  assert.equal(game.state.phase, "finished");
  assert.deepEqual(outsider.standings(game.state), []);
});

Deno.test("a late arrival sees no card until the next round, and adds no round", () => {
  const game = table(3);
  game.roster([...game.state.players, { name: "Late" }]);
  assert.equal(game.view(3).card, undefined);
  assert.equal(game.act(3, { type: "ready" }), "not_playing");
  game.skipTo("reveal");
  game.endPhase();
  assert.ok(game.view(3).card);
  assert.equal(game.view(3).rounds, 3);
});

Deno.test("bots play every part, and leave a question with a person in it to that person", () => {
  const game = table(4);
  for (const bot of [1, 2, 3]) game.mark(bot, { bot: true });
  const runBots = () => {
    const moves = [1, 2, 3].map((bot) => [bot, outsider.botMove(game.state, bot, game.env.random)]);
    const next = moves.find(([, action]) => action);
    if (!next) return;
    game.must(...next);
    runBots();
  };
  game.must(0, { type: "ready" });
  let ownTurns = 0;
  for (runBots(); game.state.phase === "questions"; runBots(), ownTurns++) {
    game.must(0, { type: "asked", turn: game.state.round.turn });
  }
  assert.equal(ownTurns, 2);
  assert.deepEqual(game.view(0).waiting, [0]);
});

import assert from "node:assert/strict";
import { draw } from "@/lib/games/draw/draw.ts";
import { MAX_GUESSES, PHASE_MS } from "@/lib/games/draw/numbers.ts";
import { drawerPoints, guesserPoints } from "@/lib/games/draw/turn.ts";
import { verdictOn } from "@/lib/games/draw/verdict.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { CAR, DrawTable } from "./draw_support.ts";

const spelled = (table) =>
  table.view().turn.hint.map((part) => part.map((letter) => letter ?? "_").join("")).join(" ");

Deno.test("everyone draws as many times as the host chose", () => {
  assert.deepEqual(new DrawTable({ rounds: 3, people: 2 }).drawAll(), [0, 1, 0, 1, 0, 1]);
});

Deno.test("only the drawer sees the three words, and chooses once", () => {
  const table = new DrawTable();
  assert.deepEqual(table.view(0).turn.options, ["sun", CAR, "ice cream cone"]);
  assert.equal(table.view(1).turn.options, undefined);
  assert.equal(table.try(1, { type: "choose", option: 0 }), "not_your_turn");
  assert.equal(table.choose().try(0, { type: "choose", option: 0 }), "too_late");
  assert.equal(table.view(0).turn.word, CAR);
});

Deno.test("a drawer who does not choose in 15 seconds gets the easiest word", () => {
  assert.equal(new DrawTable().wait(15_000).view(0).turn.word, "sun");
});

Deno.test("a guesser wins 2 and up to 8 for time; the drawer the best of them and 1 a head", () => {
  const points = [80_000, 70_001, 70_000, 40_000, 1].map((left) => guesserPoints(left, 80_000));
  assert.deepEqual(points, [10, 10, 9, 6, 3]);
  assert.deepEqual([[], [0, 0], [7], [4, 0, 9, 3]].map(drawerPoints), [0, 0, 7, 11]);

  const table = new DrawTable().choose().wait(20_000).guess(2).wait(40_000).guess(1);
  assert.equal(table.state.phase, "reveal");
  assert.deepEqual(table.state.scores, [9, 4, 8]);
});

Deno.test("letters show at 40% and 70% of the time, while the timer runs on to the end", () => {
  const table = new DrawTable({ seconds: 60 }).choose();
  assert.equal(spelled(table.wait(23_999)), "_____");
  assert.equal(spelled(table.wait(1)), "س____");
  assert.equal(spelled(table.wait(17_999)), "س____");
  assert.equal(spelled(table.wait(1)), "سي___");
  assert.equal(draw.phaseEnd(table.state), 60_000);
  assert.equal(table.wait(18_000).view().turn.word, CAR);
  assert.deepEqual(table.state.scores, [0, 0, 0]);
});

Deno.test("a long word shows more letters, and keeps its spaces", () => {
  assert.equal(spelled(new DrawTable().choose(2).wait(79_000)), "ice c____ ____");
});

Deno.test("hints never spell a whole word", () => {
  const table = new DrawTable();
  table.state.deck.offers[0] = [{ word: "يد", accepted: [] }];
  assert.equal(spelled(table.choose(0).wait(79_000)), "ي_");
});

Deno.test("the host's skip ends the turn instead of giving a hint", () => {
  assert.equal(new DrawTable().choose().wait(1000).endPhase().state.phase, "reveal");
});

Deno.test("guesses match after folding, and in any accepted dialect", () => {
  const cases = [
    [CAR, ["عربية"], { right: ["السياره", "سَيّـارة!", "عربيه"], close: ["طيارة", "سيارة حمراء"] }],
    ["كرسي", [], { right: ["كرسى", "کرسی"], close: ["كراسي"], wrong: ["طاولة"] }],
    ["آدم فضایی", [], { right: ["ادم‌فضايي"], close: ["آدم"], wrong: ["ربات"] }],
    ["tug of war", [], { right: ["A Tug-of-War"], close: ["war", "tag of wor"], wrong: ["of"] }],
    ["يد", [], { right: ["اليد"], close: ["هذه يد"], wrong: ["خد", "حديد"] }],
  ];
  for (const [word, accepted, expected] of cases) {
    for (const [verdict, guesses] of Object.entries(expected)) {
      for (const guess of guesses) {
        assert.equal(verdictOn(guess, { word, accepted }), verdict, guess);
      }
    }
  }
});

Deno.test("all see a wrong guess, only its writer a close one, and nobody a right one", () => {
  const table = new DrawTable({ people: 4 }).choose().guess(1, "بيت").guess(1, "طيارة").guess(2);
  const texts = (player) => table.view(player).turn.guesses.map(({ text }) => text);
  assert.deepEqual(texts(1), ["بيت", "طيارة", undefined]);
  for (const other of [0, 2, 3, null]) {
    assert.deepEqual(texts(other), ["بيت", undefined, undefined]);
  }
  const words = [0, 1, 2, null].map((player) => table.view(player).turn.word);
  assert.deepEqual(words, [CAR, undefined, CAR, undefined]);
});

Deno.test("a guess out of place is refused, with the reason", () => {
  const table = new DrawTable();
  const guess = (player, more) => table.try(player, { type: "guess", text: "x", ...more });
  assert.equal(guess(1), "wrong_phase");
  table.choose().guess(1);
  assert.deepEqual([0, 1, null].map((n) => guess(n)), [
    "not_your_turn",
    "already_done",
    "not_playing",
  ]);
  assert.equal(guess(2, { turn: 1 }), "too_late");
  for (const text of [" ", "x".repeat(41)]) assert.equal(guess(2, { text }), "bad_text");
  for (let tries = 0; tries < MAX_GUESSES; tries++) table.guess(2, "x");
  assert.equal(guess(2), "too_fast");
  table.endPhase();
  assert.equal(guess(2), "too_late");
});

Deno.test("a player with script off is never waited for, and draws once it is on", () => {
  const table = new DrawTable({ scriptless: [0] });
  assert.equal(table.state.turn.drawer, 1);
  assert.equal(table.choose().guess(2).state.phase, "reveal");
  assert.deepEqual(table.act(0, { type: "ready" }).endPhase().drawAll(), [0, 2]);
});

Deno.test("with nobody able to play, each turn is offered and the game still ends", () => {
  const table = new DrawTable({ people: 2, scriptless: [0, 1] });
  assert.equal(table.wait(PHASE_MS.choose).state.turn.drawer, 1);
  assert.equal(table.wait(PHASE_MS.choose).state.phase, "finished");
});

Deno.test("a drawer who drops or leaves ends the turn, and points already won stay", () => {
  for (const change of [{ away: true }, { gone: true }]) {
    assert.equal(new DrawTable().roster(0, change).state.turn.drawer, 1);
    const table = new DrawTable().choose().guess(1).roster(0, change);
    assert.equal(table.state.phase, "reveal");
    assert.equal(table.state.scores[1], 10);
  }
});

Deno.test("a guesser who drops is not waited for, and keeps their turn to draw", () => {
  const table = new DrawTable().choose().guess(2).roster(1, { away: true });
  assert.equal(table.endPhase().state.turn.drawer, 2);
  assert.deepEqual(table.roster(1, { away: false }).drawAll(), [2, 1]);
});

Deno.test("the game ends when one player is left", () => {
  const table = new DrawTable({ people: 2, rounds: 3 }).choose().roster(1, { gone: true });
  assert.equal(table.endPhase().state.phase, "finished");
});

Deno.test("a late arrival guesses at once and draws last", () => {
  const table = new DrawTable({ people: 2 }).choose().roster(2, { name: "Late" }).guess(2);
  assert.equal(table.state.scores[2], 10);
  assert.deepEqual(table.guess(1).endPhase().drawAll(), [1, 2]);
});

Deno.test("a bot guesses only after a hint, and has the word after the last", () => {
  const table = new DrawTable({ people: 1, bots: 1 }).choose();
  const move = () => draw.botMove(table.state, 1, seededRandom(1));
  assert.equal(move(), null);
  table.wait(32_000);
  assert.equal(move().type, "guess");
  table.guess(1, "sun");
  assert.equal(move(), null);
  assert.equal(table.wait(24_000).act(1, move()).state.phase, "reveal");
  assert.equal(table.endPhase().state.phase, "finished");
});

Deno.test("bots draw for one person, each time something else, but never for two", () => {
  const drawn = (table) => {
    const drawers = table.drawAll();
    return { drawers, words: table.state.drawings.map(({ word }) => word) };
  };
  assert.deepEqual(drawn(new DrawTable({ people: 1, bots: 2, sketches: 4, rounds: 2 })), {
    drawers: [1, 0, 2, 1, 0, 2],
    words: ["thing 3", CAR, "thing 2", "thing 1", CAR, "thing 0"],
  });
  assert.deepEqual(drawn(new DrawTable({ people: 2, bots: 2, sketches: 4 })).drawers, [0, 1]);
});

Deno.test("a bot's turn shows its strokes but not its word, and ends when the person has it", () => {
  const table = new DrawTable({ people: 1, bots: 2, sketches: 2 });
  table.act(1, draw.botMove(table.state, 1, seededRandom(1)));
  const { strokes, word } = table.view(0).turn;
  assert.deepEqual([strokes[0].path, word], ["M1 0h9", undefined]);
  assert.deepEqual([table.guess(0, "thing 1").state.phase, table.state.scores], ["reveal", [
    10,
    10,
    0,
  ]]);
});

Deno.test("a drawer can hurry bots, but not people", () => {
  const table = new DrawTable({ people: 1, bots: 1 }).choose().act(0, { type: "done" });
  for (const seed of [1, 2]) {
    if (table.state.phase === "draw") {
      table.act(1, draw.botMove(table.state, 1, seededRandom(seed)));
    }
  }
  assert.deepEqual([table.state.phase, table.now], ["reveal", 0]);
  assert.equal(new DrawTable({ bots: 1 }).choose().try(0, { type: "done" }), "not_your_turn");
});

Deno.test("a rude guess is shown only to whoever typed it", () => {
  const table = new DrawTable().choose().guess(1, "holy SHIT").guess(2, "boat");
  const shown = (player) => table.view(player).turn.guesses.map(({ text }) => text);
  assert.deepEqual([null, 0, 1].map(shown), [["boat"], ["boat"], ["holy SHIT", "boat"]]);
});

function gallery(people) {
  const table = new DrawTable({ people });
  table.drawAll();
  return { table, vote: (voter, award, turn) => table.try(voter, { type: "vote", award, turn }) };
}

Deno.test("the gallery needs three people", () => {
  assert.deepEqual([2, 3].map((n) => gallery(n).table.state.phase), ["finished", "gallery"]);
});

Deno.test("a vote is cast once, never for one's own drawing, and not twice for one", () => {
  const { vote } = gallery(3);
  assert.equal(vote(0, "best", 0), "own_choice");
  assert.equal(vote(0, "best", 7), "bad_choice");
  assert.equal(vote(0, "best", 1), undefined);
  assert.equal(vote(0, "best", 2), "already_done");
  assert.equal(vote(0, "worst", 1), "bad_choice");
});

Deno.test("the best drawing wins 10 and the worst loses nothing, once all have voted", () => {
  const { table, vote } = gallery(3);
  [[1, 2], [0, 2], [1, 0]].forEach(([best, worst], voter) => {
    vote(voter, "best", best);
    vote(voter, "worst", worst);
  });
  const { best, worst } = table.view().awards;
  assert.deepEqual([best.votes, best.drawings[0].player, worst.drawings[0].player], [2, 1, 2]);
  const standings = draw.standings(table.wait(PHASE_MS.awards).state);
  assert.deepEqual(standings.map(({ player, score }) => [player, score]), [[1, 10], [0, 0], [
    2,
    0,
  ]]);
});

Deno.test("tied drawings each win 10, and a gallery with no vote gives nothing", () => {
  const { table, vote } = gallery(3);
  vote(0, "best", 1);
  vote(1, "best", 2);
  assert.deepEqual(table.wait(PHASE_MS.gallery).state.scores, [0, 10, 10]);
  const { phase, scores } = gallery(3).table.wait(PHASE_MS.gallery).state;
  assert.deepEqual([phase, scores], ["finished", [0, 0, 0]]);
});

import assert from "node:assert/strict";
import { outsider } from "@/lib/games/outsider/outsider.ts";
import { range } from "@/lib/platform/list.ts";
import { table } from "./outsider_support.ts";

function onePhone(text) {
  const game = table(2, { phones: "one" });
  game.must(0, { type: "names", text });
  return game;
}

Deno.test("one phone takes 3 to 20 different names from its host", () => {
  const game = table(2, { phones: "one" });
  const tryNames = (text, by = 0) => game.act(by, { type: "names", text });
  assert.equal(tryNames("a\nb\nc", 1), "not_host");
  assert.equal(tryNames("a\n \nb"), "bad_names");
  assert.equal(tryNames("أحمد\nاحمد\nسارة"), "bad_names");
  assert.equal(tryNames(range(21).join("\n")), "bad_names");
  assert.equal(tryNames(`a\nb\n${"c".repeat(19)}`), "bad_name");
  assert.equal(game.endPhase(), "bad_names");
  game.must(0, { type: "names", text: " أحمد \r\n\r\nسارة، Lee\nعلي" });
  assert.deepEqual(game.state.typed.map(({ name }) => name), ["أحمد", "سارة", "Lee", "علي"]);
  assert.equal(game.state.rounds, 4);
});

Deno.test("one phone shows a card only while its holder looks, and only on the host's phone", () => {
  const game = onePhone("a\nb\nc");
  const words = range(3).map((holder) => {
    assert.equal(game.view(0).card, undefined);
    assert.equal(game.act(0, { type: "ready", holder }), "wrong_phase");
    assert.equal(game.act(0, { type: "look", holder: holder + 1 }), "not_your_turn");
    assert.equal(game.act(1, { type: "look", holder }), "not_host");
    game.must(0, { type: "look", holder });
    assert.deepEqual([game.view(1).card, game.view(null).card], [undefined, undefined]);
    const { word } = game.view(0).card;
    game.must(0, { type: "ready", holder });
    return word;
  });
  assert.deepEqual(words.toSorted(), ["a0", "a0", null]);
  assert.equal(game.state.phase, "questions");
  assert.equal(game.view(0).card, undefined);
});

Deno.test("an open card is covered when the controls may have moved to another phone", () => {
  const game = onePhone("a\nb\nc");
  game.must(0, { type: "look", holder: 0 });
  game.mark(0, { away: true });
  assert.equal(game.view(0).card, undefined);
});

Deno.test("on one phone a second tap casts no vote for the next holder, and a skip passes one", () => {
  const game = onePhone("a\nb\nc\nd");
  game.skipTo("vote");
  game.must(0, { type: "vote", holder: 0, suspect: 3 });
  assert.equal(game.act(0, { type: "vote", holder: 0, suspect: 3 }), "already_done");
  assert.equal(game.view(0).votedFor, undefined);
  game.endPhase();
  assert.equal(game.view(0).holder.name, "c");
});

Deno.test("on one phone only a name with a seat is placed, and it keeps its place among all", () => {
  const game = onePhone("Guest\np1\nOther");
  game.skipTo("finished");
  game.state = { ...game.state, scores: [5, 3, 0] };
  assert.deepEqual(outsider.standings(game.state), [{ player: 1, score: 3, rank: 2 }]);
});

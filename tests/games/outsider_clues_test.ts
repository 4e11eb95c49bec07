import assert from "node:assert/strict";
import { outsider } from "@/lib/games/outsider/outsider.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { OUTSIDER_DECKS } from "@/lib/party/outsider.ts";
import { range } from "@/lib/platform/list.ts";
import { table } from "./outsider_support.ts";

const SEEDS = range(60);

function amongBots(seed, { people = 1, lang = "en", variant = "classic" } = {}) {
  const deck = { topics: [], cards: OUTSIDER_DECKS[variant].read(lang) };
  const game = table(people, { variant }, seed, { bots: 3, deck });
  game.skipTo("questions");
  return game;
}

/** Plays the circle. The person answers with a clue that fits the word, or with one that does not. */
function goRound(game, fitting) {
  while (game.state.phase === "questions") {
    const { turn, card } = game.state.round;
    const reply = game.view(0).replies?.findIndex((text) => card.clues.includes(text) === fitting);
    game.must(0, { type: "asked", turn, reply });
  }
  return game.state.round;
}

for (const lang of LANGS) {
  Deno.test(`in ${lang}, every bot but the outsider gives a new clue that fits the word`, () => {
    for (const seed of SEEDS) {
      const { said, card, outsiders } = goRound(amongBots(seed, { lang }), true);
      const odd = said.filter(({ text }) => !card.clues.includes(text)).map(({ person }) => person);
      assert.deepEqual(odd, outsiders.filter((person) => person !== 0));
      assert.equal(new Set(said.map(({ text }) => text)).size, 4);
    }
  });

  Deno.test(`in ${lang}, a spy among bots has a clue to their own place, as the others have`, () => {
    const cards = OUTSIDER_DECKS.spy.read(lang);
    for (const seed of SEEDS) {
      const game = amongBots(seed, { lang, variant: "spy" });
      const fitsCardOf = (player) => (text) =>
        cards.find(({ word }) => word === game.view(player).card.word).clues.includes(text);
      while (game.state.phase === "questions") {
        const reply = game.view(0).replies?.findIndex(fitsCardOf(0));
        game.must(0, { type: "asked", turn: game.state.round.turn, reply });
      }
      const { said } = game.state.round;
      assert.equal(said.filter(({ person, text }) => fitsCardOf(person)(text)).length, 4);
    }
  });
}

Deno.test("bots suspect a person whose clue does not fit", () => {
  const votesAgainst = (fitting) =>
    SEEDS.flatMap((seed) => {
      const game = amongBots(seed);
      if (!goRound(game, fitting).outsiders.includes(0)) return [];
      return [1, 2, 3].map((bot) => outsider.botMove(game.state, bot, game.env.random).suspect);
    }).filter((suspect) => suspect === 0).length;
  assert.ok(votesAgainst(false) > 1.5 * votesAgainst(true));
});

Deno.test("only the person who is asked has clues to choose from, and only those", () => {
  const game = amongBots(1);
  const reply = (reply) => game.act(0, { type: "asked", turn: game.state.round.turn, reply });
  while (!game.view(0).replies) {
    assert.equal(reply(0), "not_your_turn");
    assert.equal(reply(), undefined);
  }
  assert.deepEqual([game.view(0).replies.length, game.view(null).replies], [3, undefined]);
  assert.equal(reply(3), "bad_choice");
});

Deno.test("two people talk to each other, from the whole deck", () => {
  const { said, replies, card } = amongBots(1, { people: 2 }).state.round;
  assert.deepEqual([said, replies, card.word], [undefined, undefined, "Pizza"]);
});

import assert from "node:assert/strict";
import { outsider } from "@/lib/games/outsider/outsider.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { patch, range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";

const TOPICS = ["a", "b"];
export const DECK = {
  topics: TOPICS,
  cards: TOPICS.flatMap((topic) =>
    range(8).map((n) => ({ fact: `${topic}-${n}`, topic, word: `${topic}${n}` }))
  ),
};

/** A game with its own clock, in which player 0 is the host. A move gives its refusal's code. */
export function table(people, settings = {}, seed = 1, { bots = 0, deck = DECK } = {}) {
  const env = { now: 0, random: seededRandom(seed) };
  const players = range(people + bots).map((n) => ({
    name: `P${n}`,
    ...n >= people && { bot: true },
  }));
  const game = {
    env,
    state: outsider.setup(
      { players, settings: outsider.settings.parse(settings), deck },
      env,
    ),
    send(event) {
      const next = outsider.reduce(game.state, event, env);
      if (next instanceof Refusal) return next.code;
      game.state = next;
    },
    act: (player, action) =>
      game.send({
        kind: "action",
        by: { player, isHost: player === 0 },
        action: outsider.action.parse({ round: game.state.roundNumber || 1, ...action }),
      }),
    must: (player, action) => assert.equal(game.act(player, action), undefined),
    endPhase: () => game.send({ kind: "timeout" }),
    skipTo(phase) {
      while (game.state.phase !== phase) {
        assert.notEqual(game.state.phase, "finished");
        assert.equal(game.endPhase(), undefined);
      }
    },
    expire() {
      env.now = outsider.deadline(game.state);
      game.endPhase();
    },
    roster(players) {
      game.state = { ...game.state, players };
      game.send({ kind: "roster" });
    },
    mark: (player, change) => game.roster(patch(game.state.players, player, change)),
    view: (player) => outsider.views(game.state)({ player, isHost: player === 0, lang: "en" }),
    /** The round's outsiders, then everyone else. */
    sides() {
      const { circle, outsiders } = game.state.round;
      return [outsiders, circle.filter((person) => !outsiders.includes(person))];
    },
    /** Casts `[voter, suspect]` votes, and closes the vote if some are missing. */
    vote(...votes) {
      game.skipTo("vote");
      for (const [voter, suspect] of votes) game.must(voter, { type: "vote", suspect });
      if (game.state.phase === "vote") game.expire();
    },
    guess(player, isRight, more) {
      const { options, card } = game.state.round;
      const option = options.findIndex((word) => (word === card.word) === isRight);
      game.must(player, { type: "guess", option, ...more });
    },
    scoresOf: (...people) => people.map((person) => game.state.scores[person]),
  };
  return game;
}

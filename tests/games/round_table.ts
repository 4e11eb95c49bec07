// Plays a game's pure rules, with no room around them.
import assert from "node:assert/strict";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";

export function tableFor(rules, deck, playerCount, seed = 1) {
  const env = { now: 0, random: seededRandom(seed) };
  const players = range(playerCount).map((n) => ({ name: `P${n}` }));
  const table = {
    state: rules.setup({ players, settings: { rounds: deck.cards.length }, deck }, env),
    /** Gives the code of the refusal, or `null`. */
    tryTo(player, action) {
      const by = { player, isHost: false };
      return send({ kind: "action", by, action: { round: table.state.round, ...action } });
    },
    act: (player, action) => assert.equal(table.tryTo(player, action), null),
    /** Moves the clock to the deadline. */
    runOut() {
      env.now = rules.deadline(table.state);
      send({ kind: "timeout" });
    },
    change(player, fields) {
      const changed = [...table.state.players];
      changed[player] = { ...changed[player], ...fields };
      table.state = { ...table.state, players: changed };
      send({ kind: "roster" });
    },
    view: (player = null) => rules.views(table.state)({ player, isHost: false, lang: "en" }),
    secondsLeft: () => (rules.deadline(table.state) - env.now) / 1000,
  };
  function send(event) {
    const next = rules.reduce(table.state, event, env);
    if (next instanceof Refusal) return next.code;
    table.state = next;
    return null;
  }
  return table;
}

export function names(people) {
  return people.map(({ name }) => name);
}

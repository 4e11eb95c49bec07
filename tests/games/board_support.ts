import assert from "node:assert/strict";
import { board } from "@/lib/games/board/board.ts";
import { HELP_NAMES } from "@/lib/games/board/numbers.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";

export const HOST = { player: 0, isHost: true };

const face = (id) => ({ id, name: [id, id, id], art: "star", hue: 0 });

function cardOf(category, value, n) {
  const wordings = { ar: { text: `text ${n}`, answer: `answer ${n}`, wrong: ["x", "y", "z"] } };
  return { value, prompt: { id: `q${n}`, fact: `f${n}`, category, wordings, media: {} } };
}

/** One column of cards from 100 to 600, and one of every help. `surprise` hides under all. */
export function boardWith({ scores = [0, 0], surprise, settings = {}, seed = 1 } = {}) {
  const deck = {
    teamNames: scores.map((_, team) => `team ${team}`),
    columns: [face("in")],
    cards: range(6).map((n) => ({ ...cardOf("in", 100 * (n + 1), n), surprise })),
    extras: range(4).map((n) => cardOf("out", 200, 10 + n)),
    outside: [face("out")],
    stock: Object.fromEntries(HELP_NAMES.map((help) => [help, 1])),
  };
  const env = { now: 0, random: seededRandom(seed) };
  const players = ["host", "amal", "badr"].map((name) => ({ name }));
  const start = board.setup({ players, deck, settings: board.settings.parse(settings) }, env);
  const game = {
    state: { ...start, teams: start.teams.map((team, n) => ({ ...team, score: scores[n] })) },
    /** Gives the refusal's code, or nothing. An action is about the open question. */
    attempt(action, by = HOST) {
      const parsed = board.action.parse({ question: game.state.open?.serial ?? 0, ...action });
      const next = board.reduce(game.state, { kind: "action", by, action: parsed }, env);
      if (next instanceof Refusal) return next.code;
      game.state = next;
    },
    play(...actions) {
      for (const action of actions.flat()) {
        assert.equal(game.attempt(action), undefined, action.type);
      }
      return game;
    },
    wait(seconds) {
      env.now += seconds * 1000;
      if ((board.deadline(game.state) ?? Infinity) <= env.now) game.happen("timeout");
      return game;
    },
    happen: (kind) => game.state = board.reduce(game.state, { kind }, env),
    secondsLeft: () => board.deadline(game.state) && (board.deadline(game.state) - env.now) / 1000,
    scores: () => game.state.teams.map(({ score }) => score),
    view: (viewer = HOST) => board.views(game.state)({ lang: "ar", ...viewer }),
  };
  return game;
}

export const open = (card) => ({ type: "open", card });
export const reveal = { type: "reveal" };
export const award = (team) => ({ type: "award", team });
export const help = (team, help, target) => ({ type: "help", team, help, target });
export const won = (card, team) => [open(card), reveal, award(team)];

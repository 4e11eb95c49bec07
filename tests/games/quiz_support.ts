import assert from "node:assert/strict";
import { quiz } from "@/lib/games/quiz/quiz.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { patch, range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";

export const RIGHT = 2;
export const WRONG = 0;

function card(n) {
  const wordings = {
    ar: { text: `سؤال ${n}`, answer: "صح", wrong: ["أ", "ب", "ج"] },
    en: { text: `Question ${n}`, answer: "yes", wrong: ["a", "b", "c"], explanation: "Because" },
  };
  return {
    prompt: { id: `q${n}`, fact: `q${n}`, category: "space", media: {}, wordings },
    category: { id: "space", name: ["الفضاء", "Space", "فضا"], art: "rocket", hue: 1 },
    correct: RIGHT,
  };
}

const envAt = (now) => ({ now, random: seededRandom(1) });

/** A quiz whose first question opened at time 0. Player 0 is the host. */
export function quizOf(people, { cards = 2, questions = 10, lang = "ar" } = {}) {
  const players = range(people).map((n) => ({ name: `P${n}` }));
  const deck = { lang, categories: [], firstRound: 1, cards: range(cards).map(card), retired: [] };
  return quiz.setup({ players, settings: { questions, categories: [] }, deck }, envAt(0));
}

const by = (player) => ({ player, isHost: player === 0 });
const acting = (player, action, state, now) =>
  quiz.reduce(state, { kind: "action", by: by(player), action }, envAt(now));
const withPlayers = (state, players) =>
  quiz.reduce({ ...state, players }, { kind: "roster" }, envAt(0));

export const answer = (player, option, now = 0, round = undefined) => (state) =>
  acting(player, { type: "answer", round: round ?? state.round, option }, state, now);
export const finish = (player) => (state) => acting(player, { type: "finish" }, state, 0);
export const timeout = (state) => quiz.reduce(state, { kind: "timeout" }, envAt(state.endsAt));
export const arrive = (state) => withPlayers(state, [...state.players, { name: "Late" }]);
export const become = (player, change) => (state) =>
  withPlayers(state, patch(state.players, player, change));

export function play(start, ...steps) {
  return steps.reduce((state, step) => {
    const next = step(state);
    assert.ok(!(next instanceof Refusal), next.code);
    return next;
  }, start);
}

export const viewOf = (state, player = null, lang = "en") =>
  quiz.views(state)({ ...by(player), lang });

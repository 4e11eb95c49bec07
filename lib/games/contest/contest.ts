// A family's contest: each round, everyone answers a question of their own age. It has no clock.
import type { Actor, Game } from "@/lib/games/game.ts";
import { allHaveActed } from "@/lib/games/players.ts";
import { scoreRows } from "@/lib/games/ranking.ts";
import { NEW_TURN, withTry } from "@/lib/games/steps/step.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { put } from "@/lib/platform/list.ts";
import {
  actionSchema,
  type ContestAction,
  type ContestSettings,
  type ContestState,
  hasAnswered,
  LENGTHS,
  mayRetry,
  POINTS,
  SEATS,
  settingsSchema,
  stepFor,
  turnOf,
} from "./state.ts";
import { type ContestView, hasScored, views } from "./view.ts";

function moveOn(state: ContestState): ContestState {
  if (state.phase === "question") {
    const scores = state.scores.map((score, player) => score + POINTS * +hasScored(state, player));
    return { ...state, phase: "reveal", scores };
  }
  if (state.round + 1 === state.rounds) return { ...state, phase: "finished" };
  return { ...state, phase: "question", round: state.round + 1, turns: [] };
}

function revealIfAllAnswered(state: ContestState): ContestState {
  const isIn = (player: number): boolean => hasAnswered(state, player);
  return state.phase === "question" && allHaveActed(state.players, isIn) ? moveOn(state) : state;
}

function act(state: ContestState, by: Actor, action: ContestAction): ContestState | Refusal {
  const phase = action.type === "next" ? "reveal" : "question";
  if (action.round !== state.round || state.phase !== phase) return refuse("too_late");
  if (action.type === "next" || action.type === "close") {
    return by.isHost ? moveOn(state) : refuse("not_host");
  }
  const { player } = by;
  const step = player === null ? undefined : stepFor(state, player);
  if (player === null || !step) return refuse("not_playing");
  const before = turnOf(state, player);
  const turn = action.type === "studied"
    ? { ...before, studied: true }
    : withTry(step, before, action.option, mayRetry(state.players[player]));
  if (!turn) return refuse(hasAnswered(state, player) ? "already_done" : "bad_choice");
  return revealIfAllAnswered({ ...state, turns: put(state.turns, player, turn, NEW_TURN) });
}

export const contest: Game<ContestState, ContestAction, ContestView, ContestSettings> = {
  settings: settingsSchema,
  action: actionSchema,
  choices: { rounds: LENGTHS },
  needsItsHost: true,
  isForCircles: true,
  seats: () => SEATS,
  setup: ({ players, settings: { rounds }, deck }) => ({
    phase: "question",
    players,
    deck,
    round: 0,
    rounds,
    turns: [],
    scores: players.map(() => 0),
  }),
  reduce(state, event) {
    if (state.phase === "finished") return event.kind === "action" ? refuse("too_late") : state;
    if (event.kind === "action") return act(state, event.by, event.action);
    return event.kind === "timeout" ? moveOn(state) : revealIfAllAnswered(state);
  },
  views,
  deadline: () => null,
  standings: ({ phase, players, scores }) =>
    phase === "finished" ? scoreRows(players, scores) : null,
};

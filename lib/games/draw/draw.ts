import type { Env, Game, GameEvent } from "@/lib/games/game.ts";
import { scoreRows } from "@/lib/games/ranking.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { put, range } from "@/lib/platform/list.ts";
import { actionSchema, type DrawAction, settingsSchema } from "./action.ts";
import { botMove } from "./bot.ts";
import { allHaveVoted, closeGallery, vote } from "./gallery.ts";
import { nextHintAt } from "./hint.ts";
import { PHASE_MS, ROUNDS, SEATS, SECONDS } from "./numbers.ts";
import { type DrawSettings, type DrawState, enter, isActive } from "./state.ts";
import { allHaveSolved, guess, isAbandoned, nextTurn, reveal, startDrawing } from "./turn.ts";
import { type DrawView, drawViews } from "./view.ts";

function act(state: DrawState, player: number, action: DrawAction, env: Env): DrawState | Refusal {
  const { phase, turn } = state;
  if (action.type === "ready") return state;
  if (action.type === "vote") {
    return phase === "gallery" ? vote(state, player, action) : refuse("wrong_phase");
  }
  if (turn?.number !== action.turn) return refuse("too_late");
  if (action.type === "choose") {
    if (player !== turn.drawer) return refuse("not_your_turn");
    if (phase !== "choose") return refuse("too_late");
    return startDrawing(state, { ...turn, option: action.option }, env);
  }
  if (phase !== "draw") return refuse(phase === "choose" ? "wrong_phase" : "too_late");
  return guess(state, turn, { player, typed: action.text }, env.now);
}

/** Any move shows that a person's device can play. */
function withReady(state: DrawState, player: number): DrawState {
  if (state.ready[player] || state.players[player]?.bot) return state;
  return { ...state, ready: put(state.ready, player, true, false) };
}

/** A late arrival guesses at once, and draws once, after the others. */
function withArrivals(state: DrawState): DrawState {
  const arrivals = range(state.players.length).slice(state.scores.length);
  if (arrivals.length === 0) return state;
  const scores = [...state.scores, ...arrivals.map(() => 0)];
  return { ...state, scores, queue: [...state.queue, ...arrivals] };
}

/** Ends a phase that has nobody left to wait for. */
function hurry(state: DrawState, now: number): DrawState {
  const { phase, turn } = state;
  if (phase === "gallery" && allHaveVoted(state)) return closeGallery(state, now);
  if (!turn) return state;
  if (phase === "choose" && isAbandoned(state, turn)) return nextTurn(state, now);
  const isOver = phase === "draw" && (isAbandoned(state, turn) || allHaveSolved(state, turn));
  return isOver ? reveal(state, turn, now) : state;
}

function timeout(state: DrawState, env: Env): DrawState {
  const { phase, turn } = state;
  if (phase === "gallery") return closeGallery(state, env.now);
  if (phase === "awards") return enter(state, "finished", env.now);
  if (phase === "choose" && turn && isActive(state, turn.drawer)) {
    return startDrawing(state, turn, env);
  }
  if (phase !== "draw" || !turn) return nextTurn(state, env.now);
  // A timeout that comes before its deadline is the host's skip, which ends the turn.
  const isHint = env.now >= (nextHintAt(state) ?? Infinity);
  return isHint
    ? { ...state, turn: { ...turn, hints: turn.hints + 1 } }
    : reveal(state, turn, env.now);
}

function reduce(state: DrawState, event: GameEvent<DrawAction>, env: Env): DrawState | Refusal {
  if (state.phase === "finished") return event.kind === "action" ? refuse("too_late") : state;
  if (event.kind === "timeout") return timeout(state, env);
  if (event.kind !== "action") return hurry(withArrivals(state), env.now);
  const { by: { player }, action } = event;
  if (player === null) return refuse("not_playing");
  const next = act(withReady(state, player), player, action, env);
  return next instanceof Refusal ? next : hurry(next, env.now);
}

export const draw: Game<DrawState, DrawAction, DrawView, DrawSettings> = {
  settings: settingsSchema,
  action: actionSchema,
  choices: { rounds: ROUNDS, seconds: SECONDS },
  takesLateArrivals: true,
  seats: () => SEATS,

  setup({ players, settings, deck }, { now, random }) {
    const people = random.shuffle([...players.keys()].filter((player) => !players[player]?.bot));
    return {
      phase: "ready",
      players,
      deck,
      settings,
      endsAt: now + PHASE_MS.ready,
      ready: [],
      queue: range(settings.rounds).flatMap(() => people),
      scores: players.map(() => 0),
      turn: null,
      drawings: [],
      ballots: [],
    };
  },

  reduce,
  views: drawViews,
  deadline: (state) => nextHintAt(state) ?? state.endsAt,
  phaseEnd: (state) => state.endsAt,
  standings: ({ phase, players, scores }) =>
    phase === "finished" ? scoreRows(players, scores) : null,
  botMove,
};

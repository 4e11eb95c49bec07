import type { Env, Game, GameEvent, Table } from "@/lib/games/game.ts";
import { scoreRows } from "@/lib/games/ranking.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { put, range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import { actionSchema, type DrawAction, settingsSchema } from "./input.ts";
import { botMove } from "./bot.ts";
import { allHaveVoted, closeGallery, vote } from "./gallery.ts";
import { nextHintAt } from "./hint.ts";
import { HINT_SHARES, PHASE_MS, ROUNDS, SEATS, SECONDS } from "./numbers.ts";
import {
  canDraw,
  type DrawDeck,
  type DrawSettings,
  drawsForBots,
  type DrawState,
  enter,
} from "./state.ts";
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
  if (action.type === "done") {
    if (player !== turn.drawer || !drawsForBots(state, turn)) return refuse("not_your_turn");
    return { ...state, turn: { ...turn, hints: HINT_SHARES.length } };
  }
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
  if (phase === "choose" && turn && canDraw(state, turn.drawer)) {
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

/** Bots draw only for one person playing alone, who goes second so as to begin by guessing. */
function drawingOrder(table: Table<DrawSettings, DrawDeck>, random: Random): number[] {
  const { players, settings: { rounds }, deck: { sketches = [] } } = table;
  const people = random.shuffle([...players.keys()].filter((player) => !players[player]?.bot));
  const bots = [...players.keys()].filter((player) => players[player]?.bot)
    .slice(0, people.length === 1 ? Math.floor(sketches.length / rounds) : 0);
  return range(rounds).flatMap(() => bots.toSpliced(1, 0, ...people));
}

export const draw: Game<DrawState, DrawAction, DrawView, DrawSettings> = {
  settings: settingsSchema,
  action: actionSchema,
  choices: { rounds: ROUNDS, seconds: SECONDS },
  takesLateArrivals: true,
  seats: () => SEATS,

  setup({ players, settings, deck }, { now, random }) {
    return {
      phase: "ready",
      players,
      deck,
      settings,
      endsAt: now + PHASE_MS.ready,
      ready: [],
      queue: drawingOrder({ players, settings, deck }, random),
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

import type { Game } from "@/lib/games/game.ts";
import type { BoardAction } from "./action.ts";
import { endOf } from "./countdown.ts";
import { move } from "./moves.ts";
import { pause, timeUp } from "./question.ts";
import type { BoardSettings } from "./settings.ts";
import type { BoardState } from "./state.ts";
import { type BoardView, views } from "./view.ts";

type Board = Game<BoardState, BoardAction, BoardView, BoardSettings>;

/** The part of the game that a browser runs too, so it imports no schema. */
export const boardRules: Pick<Board, "setup" | "reduce" | "views" | "deadline"> = {
  setup({ players, deck, settings: { preset, mode, seconds, passSeconds, doubling } }) {
    const isSeries = preset === "series";
    const team = {
      score: 0,
      helps: deck.stock,
      frozen: 0,
      marks: 0,
      canDouble: isSeries && doubling,
    };
    return {
      phase: "board",
      players,
      deck,
      rules: { preset, mode: isSeries ? "normal" : mode, seconds, passSeconds, doubling },
      members: [],
      teams: deck.teamNames.map(() => team),
      turn: 0,
      outcomes: deck.cards.map(() => null),
      doubling: false,
      open: null,
      wheel: null,
      endingEarly: false,
      tiebreakUsed: false,
      questionsOpened: 0,
      extrasUsed: 0,
      news: null,
      past: [],
    };
  },

  reduce(state, event, env) {
    if (event.kind === "action") return move(state, event.by, event.action, env);
    if (state.phase !== "question" || !state.open) return state;
    if (event.kind === "timeout") return timeUp(state, state.open, env.now);
    return event.kind === "host_away" ? pause(state, state.open, env.now) : state;
  },

  views,
  deadline: (state) => endOf(state.open?.clock ?? null),
};

import type { Actor, Env } from "@/lib/games/game.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { patch, put } from "@/lib/platform/list.ts";
import type { BoardAction } from "./action.ts";
import { useHelp } from "./helps.ts";
import { HOST_CARDS, HOST_CARDS_OF, type HostCard, WHEEL_MULTIPLIERS } from "./numbers.ts";
import {
  award,
  openCard,
  openWheelQuestion,
  pass,
  pause,
  resume,
  reveal,
  withOpen,
} from "./question.ts";
import { type BoardState, teamOf, withNews } from "./state.ts";
import { addPoints } from "./teams.ts";
import { undo, undoable } from "./undo.ts";
import { moveOn } from "./wheel.ts";

type Next = BoardState | Refusal;
type QuestionAction = Extract<BoardAction, { question: number }>;

/** The host can do anything; a player, only what belongs to their own team. */
function whyNotAllowed(state: BoardState, by: Actor, action: BoardAction): Refusal | null {
  if (by.isHost) return null;
  const team = teamOf(state, by.player);
  switch (action.type) {
    case "join_team":
      if (action.player !== undefined) return refuse("not_host");
      return team !== null && state.questionsOpened > 0 ? refuse("team_fixed") : null;
    case "help":
    case "double":
      return team === action.team ? null : refuse("not_your_turn");
    case "spin":
      return team !== null && state.wheel?.teams.includes(team) ? null : refuse("not_your_turn");
    default:
      return refuse("not_host");
  }
}

function onQuestion(state: BoardState, by: Actor, action: QuestionAction, env: Env): Next {
  const { open, phase } = state;
  if (open?.serial !== action.question) return refuse("too_late");
  if (action.type === "help") return useHelp(state, open, action, env);
  if (phase !== (action.type === "award" ? "reveal" : "question")) return refuse("wrong_phase");
  switch (action.type) {
    case "award":
      return undoable(state, award(state, open, action.team), env.now);
    case "pass":
      return action.from === open.answering ? pass(state, open, env.now) : refuse("too_late");
    case "pause":
      return pause(state, open, env.now);
    case "resume":
      return resume(state, open, env.now);
    case "reveal":
      return reveal(state, open);
    case "peek":
      if (teamOf(state, by.player) !== null) return refuse("host_is_playing");
      return withOpen(state, open, { peeked: !open.peeked });
  }
}

function onWheel(state: BoardState, type: "spin" | "ask" | "skip_wheel", env: Env): Next {
  const { wheel } = state;
  if (!wheel) return refuse("wrong_phase");
  if (type === "skip_wheel") return undoable(state, moveOn(state), env.now);
  if (type === "ask") return openWheelQuestion(state, wheel, env);
  if (wheel.multiplier !== null) return refuse("already_done");
  return { ...state, wheel: { ...wheel, multiplier: env.random.pick(WHEEL_MULTIPLIERS) } };
}

function hostCard(state: BoardState, team: number, card: HostCard): Next {
  if (!state.teams[team] || !HOST_CARDS_OF[state.rules.preset].includes(card)) {
    return refuse("bad_choice");
  }
  const scored = { ...state, teams: addPoints(state.teams, team, HOST_CARDS[card]) };
  // A mark reached in the middle of a question is paid when that question closes.
  const after = state.phase === "board" ? moveOn(scored) : scored;
  return withNews(state, after, HOST_CARDS[card] > 0 ? "bonus" : "penalty", team);
}

function double(state: BoardState, team: number): Next {
  if (state.phase !== "board") return refuse("wrong_phase");
  if (team !== state.turn) return refuse("not_your_turn");
  if (!state.teams[team]?.canDouble) return refuse("help_spent");
  return { ...state, doubling: true, teams: patch(state.teams, team, { canDouble: false }) };
}

function joinTeam(state: BoardState, player: number | null, team: number | null): Next {
  if (player === null || !state.players[player]) return refuse("not_playing");
  if (team !== null && !state.teams[team]) return refuse("bad_choice");
  return { ...state, members: put(state.members, player, team, null) };
}

export function move(state: BoardState, by: Actor, action: BoardAction, env: Env): Next {
  const refusal = whyNotAllowed(state, by, action);
  if (refusal) return refusal;
  if (action.type === "undo") return undo(state);
  if ("question" in action) return onQuestion(state, by, action, env);
  // Medals go by team, so the host can still put the teams right once the round is over.
  const isSortingTeams = action.type === "join_team" && by.isHost;
  if (state.phase === "finished" && !isSortingTeams) return refuse("wrong_phase");
  switch (action.type) {
    case "open":
      if (state.phase !== "board") return refuse("wrong_phase");
      return undoable(state, openCard(state, action.card, env), env.now);
    case "double":
      return undoable(state, double(state, action.team), env.now);
    case "host_card":
      return undoable(state, hostCard(state, action.team, action.card), env.now);
    case "finish":
      return undoable(state, moveOn({ ...state, endingEarly: true }), env.now);
    case "join_team":
      return joinTeam(state, action.player ?? by.player, action.team);
    default:
      return onWheel(state, action.type, env);
  }
}

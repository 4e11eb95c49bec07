import type { Actor } from "@/lib/games/game.ts";
import { isPresent } from "@/lib/games/players.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { range } from "@/lib/platform/list.ts";
import { answerOf, withAnswer } from "./answers.ts";
import { answerPoints, MOST_SILENT_ROUNDS, QUESTION_MS, REVEAL_MS } from "./numbers.ts";
import { cardsLeft, entrants, openCard, type QuizState } from "./state.ts";

type Standing = Pick<QuizState, "players" | "deck" | "isEndless" | "heardInRound" | "scores">;

export function ask(state: Standing, round: number, now: number): QuizState {
  return {
    ...state,
    phase: "question",
    round,
    endsAt: now + QUESTION_MS,
    entered: state.players.length,
    answers: [],
    answered: 0,
    awaited: state.players.filter(isPresent).length,
  };
}

/** What the open question is worth to a player. */
export function pointsOf(state: QuizState, player: number): number {
  const answer = answerOf(state.answers, player);
  return answer?.[0] === openCard(state).correct ? answerPoints(answer[1]) : 0;
}

export function reveal(state: QuizState, now: number): QuizState {
  const scores = range(state.entered).map((player) =>
    (state.scores[player] ?? 0) + pointsOf(state, player)
  );
  return { ...state, phase: "reveal", endsAt: now + REVEAL_MS, scores };
}

export function finish(state: QuizState): QuizState {
  return { ...state, phase: "finished", answers: [] };
}

export function moveOn(state: QuizState, now: number): QuizState {
  const { deck, round, isEndless, heardInRound } = state;
  const isDeserted = isEndless && round - heardInRound >= MOST_SILENT_ROUNDS;
  return cardsLeft(deck, round) === 0 || isDeserted ? finish(state) : ask(state, round + 1, now);
}

/** With nobody present, the question runs to its deadline. */
function revealIfAllIn(state: QuizState, now: number): QuizState {
  return state.awaited === 0 && entrants(state).some(isPresent) ? reveal(state, now) : state;
}

export function answer(
  state: QuizState,
  { player }: Actor,
  { round, option }: { round: number; option: number },
  now: number,
): QuizState | Refusal {
  if (player === null || player >= state.entered) return refuse("not_playing");
  if (state.phase !== "question" || round !== state.round) return refuse("too_late");
  if (answerOf(state.answers, player)) return refuse("already_done");
  const elapsedMs = Math.min(QUESTION_MS, Math.max(0, now - (state.endsAt - QUESTION_MS)));
  return revealIfAllIn({
    ...state,
    answers: withAnswer(state.answers, player, [option, elapsedMs]),
    answered: state.answered + 1,
    awaited: state.awaited - Number(isPresent(state.players[player])),
    heardInRound: state.players[player]?.bot ? state.heardInRound : round,
  }, now);
}

/** After someone came, went, dropped or returned. */
export function recount(state: QuizState, now: number): QuizState {
  if (state.phase !== "question") return state;
  const awaited = entrants(state)
    .filter((player, index) => isPresent(player) && !answerOf(state.answers, index)).length;
  return revealIfAllIn(awaited === state.awaited ? state : { ...state, awaited }, now);
}

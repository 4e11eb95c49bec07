import type { Env } from "@/lib/games/game.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { at, put, range } from "@/lib/platform/list.ts";
import { type Countdown, paused, resumed, startCountdown } from "./countdown.ts";
import {
  type BoardState,
  cardOf,
  categoryOf,
  type OpenQuestion,
  type Wheel,
  withNews,
} from "./state.ts";
import { payRightAnswer } from "./surprises.ts";
import { nextTurn, teamsAfter } from "./teams.ts";
import { moveOn } from "./wheel.ts";

type Opening = Pick<
  OpenQuestion,
  "source" | "index" | "value" | "answering" | "contenders" | "doubledBy"
>;

export function withOpen(
  state: BoardState,
  open: OpenQuestion,
  change: Partial<OpenQuestion>,
): BoardState {
  return { ...state, open: { ...open, ...change } };
}

function clockFor(
  { rules }: BoardState,
  which: "seconds" | "passSeconds",
  now: number,
): Countdown | null {
  return rules.seconds === 0 ? null : startCountdown(rules[which], now);
}

function begin(state: BoardState, opening: Opening, { now, random }: Env): BoardState {
  const serial = state.questionsOpened + 1;
  const open: OpenQuestion = {
    ...opening,
    serial,
    asked: opening.answering === null ? [] : [opening.answering],
    clock: clockFor(state, "seconds", now),
    aside: null,
    decoy: null,
    peeked: false,
    actorPass: null,
  };
  const isCharade = categoryOf(state, cardOf(state, open)).kind === "charades";
  const actorPass = isCharade ? range(10).map(() => random.int(36).toString(36)).join("") : null;
  return withOpen({ ...state, phase: "question", questionsOpened: serial }, open, { actorPass });
}

export function openCard(state: BoardState, index: number, env: Env): BoardState | Refusal {
  const card = state.deck.cards[index];
  if (!card) return refuse("bad_choice");
  if (state.outcomes[index]) return refuse("card_used");
  return begin({ ...state, doubling: false }, {
    source: "card",
    index,
    value: card.value,
    answering: state.turn,
    contenders: range(state.teams.length),
    doubledBy: state.doubling ? state.turn : null,
  }, env);
}

export function openWheelQuestion(state: BoardState, wheel: Wheel, env: Env): BoardState | Refusal {
  if (wheel.multiplier === null) return refuse("wrong_phase");
  const index = state.extrasUsed % state.deck.extras.length;
  return begin({ ...state, wheel: null, extrasUsed: state.extrasUsed + 1 }, {
    source: wheel.tiebreak ? "tiebreak" : "wheel",
    index,
    value: at(state.deck.extras, index).value * wheel.multiplier,
    answering: wheel.tiebreak ? null : at(wheel.teams, 0),
    contenders: wheel.teams,
    doubledBy: null,
  }, env);
}

/** The team that the question would pass to, or `null` when it has been all the way round. */
export function nextToAnswer(state: BoardState, open: OpenQuestion): number | null {
  if (open.answering === null) return null;
  return teamsAfter(state.teams, open.answering)
    .find((team) => open.contenders.includes(team) && !open.asked.includes(team)) ?? null;
}

/** Gives the question to a team, with a new clock. */
export function handTo(
  state: BoardState,
  open: OpenQuestion,
  team: number,
  which: "seconds" | "passSeconds",
  now: number,
): BoardState {
  const asked = [...open.asked, team];
  return withOpen(state, open, {
    answering: team,
    asked,
    aside: null,
    clock: clockFor(state, which, now),
  });
}

export function pass(state: BoardState, open: OpenQuestion, now: number): BoardState | Refusal {
  const next = nextToAnswer(state, open);
  return next === null
    ? refuse("nobody_to_pass_to")
    : handTo(state, open, next, "passSeconds", now);
}

export function reveal(state: BoardState, open: OpenQuestion): BoardState {
  return withOpen({ ...state, phase: "reveal" }, open, { clock: null, aside: null });
}

export function pause(state: BoardState, open: OpenQuestion, now: number): BoardState {
  const clock = paused(open.clock, now);
  return clock === open.clock ? state : withOpen(state, open, { clock });
}

/** Starts a paused clock again, or ends a running call or search early. */
export function resume(state: BoardState, open: OpenQuestion, now: number): BoardState {
  if (open.clock?.since === null) return withOpen(state, open, { clock: resumed(open.clock, now) });
  if (!open.aside) return state;
  return withOpen(state, open, { clock: resumed(open.aside.held, now), aside: null });
}

export function timeUp(state: BoardState, open: OpenQuestion, now: number): BoardState | Refusal {
  if (open.aside) return resume(state, open, now);
  return nextToAnswer(state, open) === null ? reveal(state, open) : pass(state, open, now);
}

export function award(
  state: BoardState,
  open: OpenQuestion,
  winner: number | null,
): BoardState | Refusal {
  if (winner !== null && !open.contenders.includes(winner)) return refuse("team_cannot_score");
  const value = open.value * (winner === open.doubledBy ? 2 : 1);
  const { teams, points } = winner === null
    ? { teams: state.teams, points: 0 }
    : payRightAnswer(state.teams, winner, value, cardOf(state, open).surprise);
  const settled = open.source !== "card" ? { ...state, teams } : {
    ...state,
    ...nextTurn(teams, state.turn),
    outcomes: put(state.outcomes, open.index, { owner: state.turn, winner, points }, null),
  };
  return withNews(state, moveOn(settled), winner === null ? "nobody" : "right", winner);
}

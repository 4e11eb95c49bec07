import type { Actor, Env } from "@/lib/games/game.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { fold } from "@/lib/text/fold.ts";
import { MAX_NAME_LENGTH, nameFrom } from "@/lib/text/name.ts";
import { withSaid } from "./clues.ts";
import type { OutsiderAction } from "./input.ts";
import { PLAYERS } from "./numbers.ts";
import { askFrom, closeIfDone, deal, nextRound, withDone } from "./round.ts";
import {
  awaited,
  isOnOnePhone,
  type OutsiderState,
  pairOf,
  type Phase,
  remaining,
  type Round,
} from "./state.ts";

type Outcome = OutsiderState | Refusal;
type Personal = Extract<OutsiderAction, { type: "look" | "ready" | "vote" | "guess" }>;

const PHASE_OF: Record<OutsiderAction["type"], Phase> = {
  names: "names",
  topic: "topic",
  look: "card",
  ready: "card",
  asked: "questions",
  vote: "vote",
  guess: "guess",
};

function takeNames(state: OutsiderState, text: string, env: Env): Outcome {
  const lines = text.split(/[\n,،]/).filter((line) => fold(line) !== "");
  const names = lines.flatMap((line) => nameFrom(line) ?? []);
  if (names.length < lines.length) return refuse("bad_name", { max: MAX_NAME_LENGTH });
  const { length } = names;
  if (length < PLAYERS.min || length > PLAYERS.max || new Set(names.map(fold)).size < length) {
    return refuse("bad_names", PLAYERS);
  }
  return nextRound({ ...state, typed: names.map((name) => ({ name })), rounds: length }, env);
}

/** The person whom an action speaks for: the seat's own, or whoever holds the one phone. */
function personBehind(
  state: OutsiderState,
  round: Round,
  by: Actor,
  { holder }: Personal,
): number | Refusal {
  const waiting = awaited(state, round);
  if (isOnOnePhone(state)) {
    if (!by.isHost) return refuse("not_host");
    if (holder === undefined) return refuse("bad_action");
    if (round.done.includes(holder)) return refuse("already_done");
    return holder === waiting[0] ? holder : refuse("not_your_turn");
  }
  if (by.player === null || !round.circle.includes(by.player)) return refuse("not_playing");
  if (round.done.includes(by.player)) return refuse("already_done");
  return waiting.includes(by.player) ? by.player : refuse("not_your_turn");
}

function actFor(
  state: OutsiderState,
  round: Round,
  person: number,
  action: Personal,
  env: Env,
): Outcome {
  const finish = (change: Partial<Round>): Outcome =>
    closeIfDone(state, withDone({ ...round, ...change }, person), env);
  switch (action.type) {
    case "look":
      if (!isOnOnePhone(state)) return refuse("bad_action");
      return round.isLooking ? state : { ...state, round: { ...round, isLooking: true } };
    case "ready":
      return isOnOnePhone(state) && !round.isLooking ? refuse("wrong_phase") : finish({});
    case "vote": {
      const { suspect } = action;
      if (suspect === person) return refuse("own_choice");
      if (!remaining(state, round.circle).includes(suspect)) return refuse("bad_choice");
      return finish({ votes: [...round.votes, { voter: person, suspect }] });
    }
    case "guess": {
      const word = round.options[action.option];
      if (word === undefined) return refuse("bad_choice");
      return finish({ guesses: [...round.guesses, { outsider: person, word }] });
    }
  }
}

function withReply(state: OutsiderState, round: Round, by: Actor, reply?: number): Round | Refusal {
  if (reply === undefined) return round;
  const [, answerer] = pairOf(state, round);
  if (answerer !== by.player) return refuse("not_your_turn");
  const text = round.replies?.[reply];
  return text === undefined ? refuse("bad_choice") : withSaid(round, answerer, text);
}

export function move(state: OutsiderState, by: Actor, action: OutsiderAction, env: Env): Outcome {
  if (action.type !== "names" && action.round < state.roundNumber) return refuse("too_late");
  if (state.phase !== PHASE_OF[action.type]) return refuse("wrong_phase");
  if (action.type === "names") {
    return by.isHost ? takeNames(state, action.text, env) : refuse("not_host");
  }
  if (action.round > state.roundNumber) return refuse("wrong_phase");
  if (action.type === "topic") {
    if (!by.isHost) return refuse("not_host");
    const topic = action.topic === null ? null : state.deck.topics[action.topic];
    return topic === undefined ? refuse("bad_choice") : deal(state, topic, env);
  }
  const { round } = state;
  if (!round) return refuse("wrong_phase");
  if (action.type === "asked") {
    if (action.turn !== round.turn) return refuse("too_late");
    const hasFloor = !isOnOnePhone(state) && pairOf(state, round).some((p) => p === by.player);
    if (!hasFloor && !by.isHost) return refuse("not_your_turn");
    const answered = withReply(state, round, by, action.reply);
    return answered instanceof Refusal ? answered : askFrom(state, answered, round.turn + 1, env);
  }
  const person = personBehind(state, round, by, action);
  return person instanceof Refusal ? person : actFor(state, round, person, action, env);
}

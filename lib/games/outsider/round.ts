// How one phase leads to the next.
import type { Env } from "@/lib/games/game.ts";
import { isPresent, stillIn } from "@/lib/games/players.ts";
import { at } from "@/lib/platform/list.ts";
import { playsByClues, withAnswer } from "./clues.ts";
import { IDEAS, mostOutsiders, OPTIONS, PLAYERS } from "./numbers.ts";
import {
  awaited,
  castOf,
  caughtIn,
  enter,
  otherCards,
  type OutsiderState,
  remaining,
  type Round,
  type WordCard,
} from "./state.ts";
import { accusedIn, pointsFor } from "./verdict.ts";

/** Those that can be played by clues, where that is needed and there are any. */
function playable(state: OutsiderState, cards: WordCard[]): WordCard[] {
  const withClues = playsByClues(state) ? cards.filter(({ clues }) => clues) : [];
  return withClues.length > 0 ? withClues : cards;
}

/** The deck's first unplayed card or, once a topic is used up, the one played longest ago. */
function nextCard(state: OutsiderState, topic: string | null): WordCard {
  const { deck, played } = state;
  const cards = playable(
    state,
    deck.cards.filter((card) => topic === null || card.topic === topic),
  );
  return at(cards.sort((a, b) => played.lastIndexOf(a.fact) - played.lastIndexOf(b.fact)), 0);
}

/** Gives out the word. A `topic` of `null` leaves the choice to the deck. */
export function deal(state: OutsiderState, topic: string | null, env: Env): OutsiderState {
  const { random, now } = env;
  const cast = castOf(state);
  const circle = random.shuffle(stillIn(cast));
  // An outsider who is not there would make a round of nothing.
  const present = circle.filter((person) => isPresent(cast[person]));
  const candidates = present.length >= PLAYERS.min ? present : circle;
  const count = Math.min(state.settings.outsiders, mostOutsiders(candidates.length));
  const card = nextCard(state, topic);
  return enter({ ...state, played: [...state.played, card.fact] }, "card", {
    card,
    spyWord: state.settings.variant === "spy"
      ? random.pick(playable(state, otherCards(state, card))).word
      : null,
    circle,
    outsiders: random.shuffle(candidates).slice(0, count),
    turn: 0,
    firstIdea: random.int(IDEAS),
    done: [],
    isLooking: false,
    votes: [],
    accused: [],
    options: [],
    guesses: [],
    isVoid: false,
  }, now);
}

export function hasTooFew(state: OutsiderState): boolean {
  return stillIn(castOf(state)).length < PLAYERS.min;
}

export function cutShort(state: OutsiderState, now: number): OutsiderState {
  return enter({ ...state, isCutShort: true }, "finished", null, now);
}

export function nextRound(state: OutsiderState, env: Env): OutsiderState {
  if (state.roundNumber >= state.rounds) return enter(state, "finished", null, env.now);
  if (hasTooFew(state)) return cutShort(state, env.now);
  const next = { ...state, roundNumber: state.roundNumber + 1 };
  return state.settings.topics === "chosen"
    ? enter(next, "topic", null, env.now)
    : deal(next, null, env);
}

/** Gives the floor to the first asker from `from` on who has not left, or else opens the vote. */
export function askFrom(
  state: OutsiderState,
  round: Round,
  from: number,
  { now, random }: Env,
): OutsiderState {
  const [asker] = remaining(state, round.circle.slice(from));
  if (asker === undefined) return enter(state, "vote", round, now);
  const turned = { ...round, turn: round.circle.indexOf(asker) };
  return enter(state, "questions", withAnswer(state, turned, random), now);
}

export function reveal(state: OutsiderState, round: Round, now: number): OutsiderState {
  const scores = castOf(state).map((_, person) =>
    (state.scores[person] ?? 0) + pointsFor(round, person)
  );
  return enter({ ...state, scores }, "reveal", round, now);
}

function closeVote(state: OutsiderState, round: Round, { random, now }: Env): OutsiderState {
  const judged = { ...round, accused: accusedIn(round, round.outsiders.length) };
  if (caughtIn(judged).length === 0) return reveal(state, judged, now);
  // A spy could rule their own place out at once, so it is not offered.
  const decoys = otherCards(state, round.card).map(({ word }) => word).filter((word) =>
    word !== round.spyWord
  );
  const options = [round.card.word, ...random.shuffle(decoys).slice(0, OPTIONS - 1)];
  return enter(state, "guess", { ...judged, options: random.shuffle(options) }, now);
}

/** Ends the running phase of a round, whoever has yet to act. */
export function closePhase(state: OutsiderState, round: Round, env: Env): OutsiderState {
  switch (state.phase) {
    case "card":
      return askFrom(state, round, 0, env);
    case "questions":
      return enter(state, "vote", round, env.now);
    case "vote":
      return closeVote(state, round, env);
    case "guess":
      return reveal(state, round, env.now);
    default:
      return nextRound(state, env);
  }
}

/** Stores a change to a phase that people act in, and ends it if it need wait no longer. */
export function closeIfDone(state: OutsiderState, round: Round, env: Env): OutsiderState {
  const cast = castOf(state);
  const isHere = (person: number): boolean => isPresent(cast[person]);
  const waiting = awaited(state, round);
  // A caught outsider whose phone has dropped keeps their last chance until the deadline.
  const goesOnWithout = state.phase !== "guess" && round.circle.some(isHere) &&
    !waiting.some(isHere);
  if (waiting.length === 0 || goesOnWithout) return closePhase(state, round, env);
  return round === state.round ? state : { ...state, round };
}

export function withDone(round: Round, person: number): Round {
  return { ...round, done: [...round.done, person], isLooking: false };
}

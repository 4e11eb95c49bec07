import type { GameView, Player, Viewer } from "@/lib/games/game.ts";
import { type ScoreRow, scoreRows } from "@/lib/games/ranking.ts";
import { IDEAS } from "./numbers.ts";
import {
  awaited,
  castOf,
  caughtIn,
  isOnOnePhone,
  limitOf,
  type OutsiderState,
  pairOf,
  remaining,
  type Round,
} from "./state.ts";
import { type Fate, fateOf, pointsFor, votesFor } from "./verdict.ts";

export interface Person extends Pick<Player, "name" | "bot" | "away"> {
  person: number;
}

export interface Turn {
  turn: number;
  asker: Person;
  answerer: Person;
  idea: number;
}

export interface Result {
  word: string;
  spyWord: string | null;
  isVoid: boolean;
  outsiders: (Person & { fate: Fate; guess?: string })[];
  /** By person. */
  gains: Record<number, number>;
}

interface Shared extends Pick<GameView, "limitMs"> {
  round: number;
  rounds: number;
  isSpy: boolean;
  onePhone: boolean;
  topics?: string[];
  topic?: string;
  outsiderCount?: number;
  /** Who is in the round, in the order of the questions. */
  circle?: Person[];
  /** Who has yet to act. */
  waiting?: number[];
  /** Whose hands the one phone should be in. */
  holder?: Person;
  asking?: Turn;
  /** Among bots: the clues given so far. */
  said?: (Person & { text: string })[];
  /** Once the vote is over: everyone who got a vote, the most first. */
  tally?: (Person & { votes: number })[];
  caught?: Person[];
  options?: string[];
  result?: Result;
  rows?: ScoreRow[];
  isCutShort?: boolean;
}

interface Own extends Pick<GameView, "me" | "typing"> {
  /** The person whom this device acts for. */
  self?: number;
  /** An outsider's has no word. A spy's is like any other. */
  card?: { word: string | null };
  votedFor?: number;
  /** The clues that this person can answer with. */
  replies?: string[];
  /** The room's names, to start the list from. */
  names?: string[];
}

export type OutsiderView = Shared & Own;

function personIn(state: OutsiderState, person: number): Person {
  const { name = "", bot, away } = castOf(state)[person] ?? {};
  return { person, name, bot, away };
}

function resultOf(state: OutsiderState, round: Round): Result {
  return {
    word: round.card.word,
    spyWord: round.spyWord,
    isVoid: round.isVoid,
    outsiders: round.outsiders.map((outsider) => ({
      ...personIn(state, outsider),
      fate: fateOf(round, outsider),
      guess: round.guesses.find((guess) => guess.outsider === outsider)?.word,
    })),
    gains: Object.fromEntries(round.circle.map((person) => [person, pointsFor(round, person)])),
  };
}

function roundView(state: OutsiderState, round: Round): Partial<Shared> {
  const { phase } = state;
  const named = (person: number): Person => personIn(state, person);
  const waiting = awaited(state, round);
  const always = {
    topic: round.card.topic,
    outsiderCount: round.outsiders.length,
    circle: remaining(state, round.circle).map(named),
    waiting,
    said: round.said?.map(({ person, text }) => ({ ...named(person), text })),
    holder: isOnOnePhone(state) ? waiting.map(named)[0] : undefined,
  };
  const [asker, answerer] = pairOf(state, round).map(named);
  if (phase === "questions" && asker && answerer) {
    const { turn, firstIdea } = round;
    return { ...always, asking: { turn, asker, answerer, idea: (firstIdea + turn) % IDEAS } };
  }
  if (phase !== "guess" && phase !== "reveal") return always;
  const tally = round.circle.map((person) => ({ ...named(person), votes: votesFor(round, person) }))
    .filter(({ votes }) => votes > 0)
    .sort((a, b) => b.votes - a.votes);
  return phase === "guess"
    ? { ...always, tally, caught: caughtIn(round).map(named), options: round.options }
    : { ...always, tally, result: resultOf(state, round) };
}

function cardFor({ outsiders, spyWord, card }: Round, person: number): Own["card"] {
  return { word: outsiders.includes(person) ? spyWord : card.word };
}

function passedPhoneView(state: OutsiderState, holder: Person | undefined): Own {
  const { phase, round, players } = state;
  if (phase === "names") {
    const names = players.filter(({ bot, gone }) => !bot && !gone).map(({ name }) => name);
    return { me: null, typing: true, names };
  }
  if (!round || !holder) return { me: null };
  const card = round.isLooking ? cardFor(round, holder.person) : undefined;
  return { me: null, self: holder.person, card };
}

function ownPhoneView(state: OutsiderState, player: number): Own {
  const { phase, round, scores } = state;
  const me = { score: scores[player] ?? 0 };
  if (!round?.circle.includes(player)) return { me, self: round ? undefined : player };
  const holdsCard = phase === "card" || phase === "questions" || phase === "vote";
  return {
    me,
    self: player,
    card: holdsCard ? cardFor(round, player) : undefined,
    replies: phase === "questions" && pairOf(state, round)[1] === player
      ? round.replies
      : undefined,
    votedFor: round.votes.find(({ voter }) => voter === player)?.suspect,
    // With script off, a refresh would shut the card while it is being read.
    typing: (phase === "card" && !round.done.includes(player)) || undefined,
  };
}

export function views(state: OutsiderState): (viewer: Viewer) => OutsiderView {
  const { phase, round, settings, deck } = state;
  const showsScores = phase === "reveal" || phase === "finished";
  const shared: Shared = {
    round: state.roundNumber,
    rounds: state.rounds,
    isSpy: settings.variant === "spy",
    onePhone: isOnOnePhone(state),
    limitMs: limitOf(state, phase) ?? undefined,
    topics: phase === "topic" ? deck.topics : undefined,
    rows: showsScores ? scoreRows(castOf(state), state.scores) : undefined,
    isCutShort: state.isCutShort || undefined,
    ...round && roundView(state, round),
  };
  const publicView = { ...shared, me: null };
  return ({ player, isHost }) => {
    if (shared.onePhone) {
      return isHost ? { ...shared, ...passedPhoneView(state, shared.holder) } : publicView;
    }
    return player === null ? publicView : { ...shared, ...ownPhoneView(state, player) };
  };
}

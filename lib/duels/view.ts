// What a player may know of a duel. Nothing else leaves it.
import type { CategoryFace } from "@/lib/bank/category.ts";
import { optionsOf, showPrompt, wordingFor } from "@/lib/bank/prompt.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { at, range } from "@/lib/platform/list.ts";
import type { Flair, Flairs } from "@/lib/site/tags.ts";
import { NO_GAIN } from "@/lib/solo/points.ts";
import { dueAt } from "@/lib/solo/question.ts";
import type { PlayView } from "@/lib/solo/view.ts";
import {
  type Answer,
  type Duel,
  type Ending,
  isBot,
  type Kind,
  type Match,
  other,
  type Reward,
  roundOf,
  scoreOf,
  seatAt,
  type Side,
} from "./duel.ts";
import { QUESTION_MS, QUESTIONS, QUESTIONS_PER_ROUND } from "./numbers.ts";
import { type Outcome, outcomeFor } from "./rewards.ts";

export type Mark = "right" | "wrong" | "hidden" | "open";

export interface Face {
  is: "player" | "bot" | "deleted" | "awaited";
  name: string;
  flair?: Flair;
  score: number;
  /** One for each question of the duel. */
  marks: Mark[];
}

export interface DuelView {
  id: string;
  kind: Kind;
  state: "choose" | "play" | "their_turn" | "no_rival" | "over";
  you: Face;
  rival: Face;
  rounds: CategoryFace[];
  /** The round in play, from 0. */
  round: number;
  offer: CategoryFace[];
  /** A round that the viewer began in a search of their own is still to be counted. */
  hasCarried: boolean;
  endsAt: number;
  result: (Pick<Ending, "reason" | "at"> & { outcome: Outcome; reward: Reward | null }) | null;
}

function faceOf(is: Face["is"], name: string, answers: Answer[], shown: number): Face {
  const marks = range(QUESTIONS).map((index): Mark => {
    const answer = answers[index];
    return !answer ? "open" : index >= shown ? "hidden" : answer.isRight ? "right" : "wrong";
  });
  return { is, name, marks, score: scoreOf(answers.slice(0, shown)) };
}

function stateOf(duel: Duel, side: Side): DuelView["state"] {
  if (duel.ending) return "over";
  if (duel.turn === side) return duel.step.phase === "choose" ? "choose" : "play";
  return duel.seats.length === 1 ? "no_rival" : "their_turn";
}

/** The rival's answer to a question shows, and counts, only after the viewer's own. */
export function duelView(duel: Duel, side: Side, flairs?: Flairs): DuelView {
  const { id, kind, rounds, step, endsAt, ending } = duel;
  const [mine, theirs] = [seatAt(duel, side), duel.seats[other(side)]];
  const is = !theirs
    ? "awaited"
    : isBot(duel, other(side))
    ? "bot"
    : theirs.player
    ? "player"
    : "deleted";
  const name = theirs?.name ?? duel.invited?.name ?? "";
  const state = stateOf(duel, side);
  const flairOf = (player?: string | null): Pick<Face, "flair"> => {
    const flair = flairs?.get(player ?? "");
    return flair ? { flair } : {};
  };
  return {
    id,
    kind,
    state,
    you: { ...faceOf("player", mine.name, mine.answers, QUESTIONS), ...flairOf(mine.player) },
    rival: {
      ...faceOf(is, name, theirs?.answers ?? [], ending ? QUESTIONS : mine.answers.length),
      ...flairOf((theirs ?? duel.invited)?.player),
    },
    rounds,
    round: step.phase === "choose" ? rounds.length : Math.max(0, rounds.length - 1),
    offer: state === "choose" && step.phase === "choose" ? step.offer : [],
    hasCarried: side === 1 && duel.carried !== undefined,
    endsAt,
    result: ending && {
      reason: ending.reason,
      at: ending.at,
      outcome: outcomeFor(ending, side),
      reward: ending.rewards[side] ?? null,
    },
  };
}

/** A question that the viewer has answered, to look back on. */
export interface Recap {
  lang: Lang;
  text: string;
  answer: string;
  /** What each picked: `null` for nothing in time, and absent if it is still to come. */
  yours: string | null;
  theirs?: string | null;
}

export function recapsOf({ duel, cards }: Match, side: Side, wanted: Lang): Recap[] {
  return seatAt(duel, side).answers.map((mine, index) => {
    const card = at(cards, index);
    const { lang, text, answer } = wordingFor(card.prompt, wanted);
    const picked = ({ option }: Answer): string | null =>
      option === null ? null : at(optionsOf(card, wanted), option);
    const theirs = duel.seats[other(side)]?.answers[index];
    return { lang, text, answer, yours: picked(mine), theirs: theirs && picked(theirs) };
  });
}

export interface QuestionView extends PlayView {
  round: number;
  you: Face;
  rival: Face;
  /** The rival's pick, once the viewer has answered. */
  rivalOption: number | null;
  shares: number[] | null;
  hasMissed: boolean;
}

/** `null` unless a question, or its answer, is on the viewer's screen. */
export function questionView(
  { duel, cards }: Match,
  side: Side,
  lang: Lang,
  now: number,
  flairs?: Flairs,
): QuestionView | null {
  const { answers, isReading } = seatAt(duel, side);
  const asking = duel.turn === side && duel.step.phase === "question" ? duel.step : null;
  const given = isReading ? answers.at(-1) : undefined;
  if (!asking && !given) return null;
  const index = given ? answers.length - 1 : answers.length;
  const card = at(cards, index);
  const number = index % QUESTIONS_PER_ROUND + 1;
  const { answer: _, ...prompt } = showPrompt(card.prompt, lang, given !== undefined);
  const { you, rival } = duelView(duel, side, flairs);
  return {
    attempt: duel.id,
    turn: index,
    round: roundOf(index),
    number,
    done: answers.length,
    questions: QUESTIONS,
    points: null,
    streak: 0,
    you,
    rival,
    category: at(duel.rounds, roundOf(index)),
    prompt,
    options: optionsOf(card, lang),
    removed: asking?.removed ?? [],
    usedHelps: asking?.helps ?? [],
    shares: asking?.shares ?? null,
    hasMissed: (asking?.missed ?? null) !== null,
    rivalOption: (given && duel.seats[other(side)]?.answers[index]?.option) ?? null,
    clock: asking && {
      limitMs: QUESTION_MS,
      remainingMs: Math.max(0, asking.shownAt + QUESTION_MS - now),
      frozenMs: 0,
      dueMs: Math.min(dueAt(asking), duel.endsAt) + 1 - now,
    },
    reveal: given
      ? {
        verdict: given.isRight ? "right" : given.option === null ? "timeout" : "wrong",
        correct: card.order.indexOf(0),
        chosen: given.option,
        gain: NO_GAIN,
        explanation: wordingFor(card.prompt, lang).explanation,
        isLast: number === QUESTIONS_PER_ROUND,
      }
      : null,
  };
}

/** Changes when a waiting player has something new to see, and not with each of the rival's moves. */
export function stampOf({ seats, turn, rounds, ending }: Duel): string {
  return [seats.length, turn, rounds.length, ending?.reason].join("-");
}

// What each of a player's moves does to an attempt, in any mode.
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Random } from "@/lib/platform/random.ts";
import type { Action, Aim } from "./action.ts";
import {
  type Asking,
  type Attempt,
  type Help,
  isAsking,
  newAttempt,
  type Revealing,
} from "./attempt.ts";
import type { Effects, Rules, Standing } from "./mode.ts";
import { answer, applyHelp, dueAt, timeOut } from "./question.ts";

export interface Position<Progress> {
  mode: Rules<Progress>;
  attempt: Attempt | null;
  standing: Standing<Progress>;
}

export interface Move<Progress> extends Effects<Progress> {
  attempt: Attempt;
}

/** `null` when there is nothing to change, as after a double tap on a harmless button. */
export type Outcome<Progress> = Move<Progress> | Refusal | null;

const ID_DIGITS = 36 ** 8;

export function isAimedAt(attempt: Attempt | null, aim: Aim): attempt is Attempt {
  return attempt?.id === aim.attempt && attempt.turn === aim.turn;
}

function settle<Progress>(
  { mode, standing }: Position<Progress>,
  judged: Attempt<Revealing>,
): Move<Progress> {
  const { isOver, ...effects } = mode.settle(judged, standing);
  const earned = { ...judged.earned };
  for (const [account, amount] of Object.entries(effects.changes ?? {})) {
    const name = account as keyof typeof earned;
    if (amount > 0) earned[name] = (earned[name] ?? 0) + amount;
  }
  const badges = [...judged.badges, ...effects.badges ?? []];
  return { ...effects, attempt: { ...judged, isOver, earned, badges } };
}

/** Judges a question whose time has run out. */
export function expire<Progress>(position: Position<Progress>): Move<Progress> | null {
  const { attempt, standing } = position;
  const isOverdue = attempt && isAsking(attempt) && standing.now > dueAt(attempt.step.open);
  return isOverdue ? settle(position, timeOut(attempt)) : null;
}

function start<Progress>(
  { mode, attempt, standing }: Position<Progress>,
  random: Random,
): Outcome<Progress> {
  const phase = attempt?.step.phase ?? "ended";
  if (phase !== "paused" && phase !== "ended") return null;
  const entry = mode.enter(standing);
  if (entry instanceof Refusal) return entry;
  const { streak, ...effects } = entry;
  const { now, today } = standing;
  if (attempt && phase === "paused") {
    return { ...effects, attempt: { ...attempt, step: { phase: "ready", since: now } } };
  }
  const begun = newAttempt(random.int(ID_DIGITS).toString(36), now, today, streak);
  return { ...effects, attempt: mode.terms ? { ...begun, terms: mode.terms } : begun };
}

function next<Progress>({ mode, standing }: Position<Progress>, attempt: Attempt): Move<Progress> {
  if (attempt.isOver) return { attempt: { ...attempt, step: { phase: "ended" } } };
  if (mode.mustPause?.(standing)) return { attempt: { ...attempt, step: { phase: "paused" } } };
  return { attempt: { ...attempt, step: { phase: "ready", since: standing.now } } };
}

function spendHelp<Progress>(
  { mode, standing }: Position<Progress>,
  attempt: Attempt<Asking>,
  help: Help,
  random: Random,
): Outcome<Progress> {
  const helped = applyHelp(attempt, help, standing.now, random);
  if (helped instanceof Refusal) return helped;
  const { helps } = mode.gauges(attempt, standing);
  if (!helps?.[help] || !mode.withHelps) return refuse("help_not_owned");
  const progress = mode.withHelps(standing.progress, { ...helps, [help]: helps[help] - 1 });
  return { attempt: helped, progress };
}

export function move<Progress>(
  position: Position<Progress>,
  action: Action,
  random: Random,
): Outcome<Progress> {
  const { mode, attempt, standing } = position;
  if (action.type === "start") return start(position, random);
  if (attempt?.id !== action.attempt) return refuse("not_your_attempt");
  const { step, turn } = attempt;
  if (action.type === "next") {
    return turn === action.turn && step.phase === "reveal" ? next(position, attempt) : null;
  }
  if (turn !== action.turn || !isAsking(attempt)) {
    const wasLate = turn === action.turn && step.phase === "reveal" && step.verdict === "timeout";
    return refuse(wasLate ? "answer_late" : "question_closed");
  }
  if (action.type === "help") return spendHelp(position, attempt, action.help, random);
  const judged = answer(attempt, action.option, mode, standing.now);
  return judged instanceof Refusal ? judged : settle(position, judged);
}

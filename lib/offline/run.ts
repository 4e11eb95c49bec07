// A stage from a download. The device plays it and the server replays it, by the same code.
import type { Journey } from "@/lib/adventure/journey.ts";
import { stageRules } from "@/lib/adventure/rules.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { type Attempt, type Help, isAsking } from "@/lib/solo/attempt.ts";
import type { Standing } from "@/lib/solo/mode.ts";
import { expire, type Move, move, type Position } from "@/lib/solo/moves.ts";
import { ask, dueAt, timingFor } from "@/lib/solo/question.ts";
import type { StagePack, Traveller } from "./packs.ts";

/** What decides a question. It holds no time, since offline speed earns nothing. */
export type Choice =
  | { type: "answer"; option: number }
  | { type: "help"; help: Help }
  | { type: "timeout" };

export type RunMove = Choice | { type: "start" | "next" };

export interface Run extends Traveller {
  attempt: Attempt | null;
  choices: Choice[];
}

export interface Moment {
  now: number;
  today: string;
}

export function newRun({ journey, hearts }: Traveller): Run {
  return { journey, hearts, attempt: null, choices: [] };
}

export function standingOf({ journey, hearts }: Traveller, moment: Moment): Standing<Journey> {
  return { ...moment, progress: journey, balances: { hearts } };
}

export function positionOf({ row }: StagePack, run: Run, moment: Moment): Position<Journey> {
  return {
    mode: { ...stageRules(row, () => row), factor: 0 },
    attempt: run.attempt,
    standing: standingOf(run, moment),
  };
}

function outcomeOf(
  pack: StagePack,
  run: Run,
  made: RunMove,
  moment: Moment,
): Move<Journey> | Refusal | null {
  const position = positionOf(pack, run, moment);
  if (made.type === "timeout") return expire(position);
  const aim = { attempt: run.attempt?.id ?? "", turn: run.attempt?.turn ?? 0 };
  return move(position, { ...aim, ...made }, seededRandom(pack.seed + run.choices.length));
}

/** Makes a move, and shows the next question if one is then due. */
export function advance(pack: StagePack, run: Run, made: RunMove, moment: Moment): Run | Refusal {
  const outcome = outcomeOf(pack, run, made, moment) ?? refuse("question_closed");
  if (outcome instanceof Refusal) return outcome;
  const { attempt, progress = run.journey, changes } = outcome;
  const isSkip = made.type === "help" && made.help === "skip";
  // A skip that was won after the download has no spare question to bring.
  if (isSkip && pack.cards.length - attempt.turn < pack.row.questions - attempt.done) {
    return refuse("help_not_owned");
  }
  const isChoice = made.type === "answer" || made.type === "help" || made.type === "timeout";
  const after: Run = {
    attempt,
    journey: progress,
    hearts: run.hearts + (changes?.hearts ?? 0),
    choices: isChoice ? [...run.choices, made] : run.choices,
  };
  if (attempt.step.phase !== "ready") return after;
  const card = pack.cards[attempt.turn];
  if (!card) return refuse("bad_offline_play");
  const timing = timingFor(positionOf(pack, run, moment).mode, moment.now, moment.now);
  return { ...after, attempt: ask(attempt, card, timing, seededRandom(pack.seed - attempt.turn)) };
}

/**
 * Plays a device's choices from where the player stands now. Hearts that run out come back once
 * for each of `days`, oldest first, that has not given its hearts.
 */
export function replayRun(
  pack: StagePack,
  traveller: Traveller,
  choices: Choice[],
  days: string[],
): Run | Refusal {
  let run = newRun(traveller);
  for (const choice of choices) {
    while (!run.attempt || !isAsking(run.attempt)) {
      if (run.attempt?.isOver) return refuse("bad_offline_play");
      const refilledOn = run.journey.refilledOn ?? "";
      const today = days.find((day) => day > refilledOn) ?? refilledOn;
      const type = run.attempt?.step.phase === "reveal" ? "next" : "start";
      const next = advance(pack, run, { type }, { now: 0, today });
      if (next instanceof Refusal) return next;
      run = next;
    }
    const now = choice.type === "timeout" ? dueAt(run.attempt.step.open) + 1 : 0;
    const next = advance(pack, run, choice, { now, today: run.attempt.day });
    if (next instanceof Refusal) return next;
    run = next;
  }
  return run.attempt?.isOver ? run : refuse("bad_offline_play");
}

// One question of a duel: shown, helped and answered. Pure.
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { at, range, sum } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import { removedByFifty, timingFor, wrongOptions } from "@/lib/solo/question.ts";
import {
  type Answer,
  type Asking,
  type Card,
  type Duel,
  type Match,
  questionIndex,
  seatAt,
  type Side,
} from "./duel.ts";
import { BOT_SKILL, type Help, LEAST_CROWD, QUESTION_MS } from "./numbers.ts";
import { record, whyNotTurn } from "./turns.ts";

export function openCard({ duel, cards }: Match): Card {
  return at(cards, questionIndex(duel));
}

/** Starts the clock of a question that was asked for. Nothing starts it again. */
export function show(duel: Duel, side: Side, now: number): Duel {
  if (duel.turn !== side || duel.step.phase !== "ready") return duel;
  const timing = timingFor({ limitMs: QUESTION_MS, factor: 0 }, duel.step.since, now);
  const unhelped = { removed: [], helps: [], missed: null, shares: null };
  return { ...duel, step: { phase: "question", ...timing, ...unhelped } };
}

/** The open question, if it is the one that a side's form was drawn for. */
export function askingAt(duel: Duel, side: Side, index: number): Asking | Refusal {
  const given = seatAt(duel, side).answers[index];
  if (given) return refuse(given.option === null ? "answer_late" : "question_closed");
  const { step } = duel;
  return whyNotTurn(duel, side) ??
    (step.phase === "question" && index === questionIndex(duel) ? step : refuse("wrong_phase"));
}

export function answer(match: Match, asking: Asking, option: number, now: number): Duel | Refusal {
  const wording = openCard(match).order[option];
  if (wording === undefined || asking.removed.includes(option)) return refuse("bad_choice");
  if (wording !== 0 && asking.helps.includes("second") && asking.missed === null) {
    const removed = [...asking.removed, option];
    return { ...match.duel, step: { ...asking, missed: option, removed } };
  }
  return record(match.duel, { option, isRight: wording === 0 }, now);
}

/** Whole percentages that add up to 100, or `null` while there are too few picks. */
export function sharesOf(counts: number[]): number[] | null {
  const total = sum(counts);
  if (total < LEAST_CROWD) return null;
  const floors = counts.map((count) => Math.floor(100 * count / total));
  const remainder = (index: number): number => 100 * at(counts, index) % total;
  const raised = range(counts.length).sort((a, b) => remainder(b) - remainder(a))
    .slice(0, 100 - sum(floors));
  return floors.map((share, index) => share + Number(raised.includes(index)));
}

/** `picks` is how many players chose each option. */
export function applyHelp(
  match: Match,
  asking: Asking,
  help: Help,
  picks: number[],
  random: Random,
): Duel | Refusal {
  if (asking.helps.includes(help)) return refuse("help_used");
  const step = { ...asking, helps: [...asking.helps, help] };
  if (help === "fifty") {
    step.removed = removedByFifty(openCard(match).order, asking.removed, random);
  }
  if (help === "crowd") {
    step.shares = sharesOf(picks);
    if (!step.shares) return refuse("crowd_too_small");
  }
  return { ...match.duel, step };
}

export function botAnswer(card: Card, random: Random): Answer {
  const isRight = random.int(100) < BOT_SKILL[card.difficulty];
  return {
    isRight,
    option: isRight ? card.order.indexOf(0) : random.pick(wrongOptions(card.order)),
  };
}

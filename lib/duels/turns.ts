// A duel from its opening to its end: seats, turns and deadlines. Pure.
import type { CategoryFace } from "@/lib/bank/category.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { dueAt } from "@/lib/solo/question.ts";
import {
  type Answer,
  type Card,
  type Duel,
  type Duellist,
  type Ending,
  isBot,
  isWaitingForRival,
  type Match,
  other,
  questionIndex,
  scoreOf,
  type Seat,
  seatAt,
  type Side,
  withSeat,
} from "./duel.ts";
import { INVITATION_MS, QUESTIONS, QUESTIONS_PER_ROUND, SEARCH_MS, TURN_MS } from "./numbers.ts";

export type Opening = Pick<Duel, "id" | "kind"> & Partial<Pick<Duel, "cups" | "invited">>;

function seatFor({ player, name, lang }: Duellist): Seat {
  return { player, name, lang, answers: [], isReading: false };
}

/** Its first player may play the first round before anyone has joined. */
export function openDuel(opening: Opening, first: Duellist, now: number): Duel {
  const duel: Duel = {
    cups: 0,
    invited: null,
    ...opening,
    createdAt: now,
    seats: [seatFor(first)],
    rounds: [],
    turn: 0,
    step: { phase: "choose", offer: [] },
    endsAt: now + (opening.kind === "ranked" ? SEARCH_MS : INVITATION_MS),
    ending: null,
    rematch: null,
  };
  return duel.kind === "bot" ? seatRival(duel, { ...first, player: null, name: "" }, now) : duel;
}

export function seatRival(duel: Duel, rival: Duellist, now: number): Duel {
  return { ...duel, seats: [duel.seats[0], seatFor(rival)], invited: null, endsAt: now + TURN_MS };
}

function end(duel: Duel, reason: Ending["reason"], winner: Side | null, now: number): Duel {
  const ending = { reason, winner, at: now, rewards: [] };
  return { ...duel, invited: null, step: { phase: "resting" }, ending };
}

/** Ends a duel against one side, or with no result if nobody has joined. */
export function concede(duel: Duel, side: Side, reason: "resigned" | "forfeit", now: number): Duel {
  const left = duel.seats.reduce<Duel>(
    (one, _, index) => withSeat(one, index as Side, { isReading: false }),
    duel,
  );
  return isWaitingForRival(duel)
    ? end(left, "void", null, now)
    : end(left, reason, other(side), now);
}

/** Why a side may not move now, if it may not. */
export function whyNotTurn(duel: Duel, side: Side): Refusal | null {
  if (duel.ending) return refuse(duel.ending.reason === "forfeit" ? "duel_forfeited" : "duel_over");
  return duel.turn === side ? null : refuse("not_your_turn");
}

export function beginRound(
  { duel, cards }: Match,
  category: CategoryFace,
  dealt: Card[],
  now: number,
): Match {
  return {
    duel: { ...duel, rounds: [...duel.rounds, category], step: { phase: "ready", since: now } },
    cards: [...cards, ...dealt],
  };
}

/** Whoever finishes a round second chooses the next, so a turn is two rounds long. */
function afterRound(duel: Duel, now: number): Duel {
  const [mine, rival] = [seatAt(duel, duel.turn), duel.seats[other(duel.turn)]];
  if (!rival) return { ...duel, turn: other(duel.turn) };
  if (rival.answers.length < mine.answers.length) {
    const passed = { ...duel, turn: other(duel.turn), endsAt: now + TURN_MS };
    // The bot plays at once, while its rival is still reading.
    return isBot(duel, duel.turn) ? passed : withSeat(passed, passed.turn, { isReading: false });
  }
  if (mine.answers.length < QUESTIONS) return { ...duel, step: { phase: "choose", offer: [] } };
  const lead = scoreOf(mine.answers) - scoreOf(rival.answers);
  return end(duel, "played", lead === 0 ? null : lead > 0 ? duel.turn : other(duel.turn), now);
}

/** Records the answer of whoever has the turn. */
export function record(duel: Duel, answer: Answer, now: number): Duel {
  const answers = [...seatAt(duel, duel.turn).answers, answer];
  const answered: Duel = {
    ...withSeat(duel, duel.turn, { answers, isReading: true }),
    step: { phase: "resting" },
  };
  return answers.length % QUESTIONS_PER_ROUND === 0 ? afterRound(answered, now) : answered;
}

/** Puts a carried round in the place of the choice, unless it would ask a question twice. */
export function playCarried({ duel: { carried, ...duel }, cards }: Match, now: number): Match {
  const facts = new Set(cards.map(({ prompt }) => prompt.fact));
  if (!carried || carried.cards.some(({ prompt }) => facts.has(prompt.fact))) {
    return { duel, cards };
  }
  const begun = beginRound({ duel, cards }, carried.category, carried.cards, now);
  const resting: Duel = { ...begun.duel, step: { phase: "resting" } };
  const played = carried.answers.reduce((one, answer) => record(one, answer, now), resting);
  return { ...begun, duel: withSeat(played, duel.turn, { isReading: false }) };
}

/** Leaves the answer that was on the screen. Within a round, that asks for the next question. */
export function readOn(duel: Duel, side: Side, now: number): Duel {
  const left = withSeat(duel, side, { isReading: false });
  const isMidRound = duel.turn === side && questionIndex(duel) % QUESTIONS_PER_ROUND !== 0;
  return isMidRound ? askNext(left, now) : left;
}

export function askNext(duel: Duel, now: number): Duel {
  if (duel.ending || duel.step.phase !== "resting") return duel;
  const left = withSeat(duel, duel.turn, { isReading: false });
  return { ...left, step: { phase: "ready", since: now } };
}

/** The last moment before time alone changes the duel. */
export function deadlineOf({ ending, step, endsAt }: Duel): number | null {
  if (ending) return null;
  return step.phase === "question" ? Math.min(endsAt, dueAt(step)) : endsAt;
}

/** Applies the deadlines that have passed, in their order. It gives the same duel if none has. */
export function settle(duel: Duel, now: number): Duel {
  if (now <= (deadlineOf(duel) ?? Infinity)) return duel;
  if (duel.step.phase === "question" && dueAt(duel.step) <= duel.endsAt) {
    return settle(record(duel, { option: null, isRight: false }, now), now);
  }
  return concede(duel, duel.turn, "forfeit", now);
}

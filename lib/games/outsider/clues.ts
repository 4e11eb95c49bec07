// One person among bots has nobody to talk to, so everyone answers with a written clue.
import type { Player } from "@/lib/games/game.ts";
import type { Random } from "@/lib/platform/random.ts";
import { REPLIES } from "./numbers.ts";
import {
  isOnOnePhone,
  otherCards,
  type OutsiderState,
  pairOf,
  type Round,
  type WordCard,
} from "./state.ts";

/** A bot that has heard a clue that does not fit votes for its speaker this many times in three. */
const NOTICES_IN_THREE = 2;

function isPerson({ bot, gone }: Player): boolean {
  return !bot && !gone;
}

export function playsByClues(state: OutsiderState): boolean {
  return !isOnOnePhone(state) && state.players.filter(isPerson).length === 1;
}

/** The clues not yet heard in this round, in a random order, then the rest. */
function freshFirst(clues: string[], { said = [] }: Round, random: Random): string[] {
  const isHeard = (clue: string): boolean => said.some(({ text }) => text === clue);
  return random.shuffle(clues).sort((a, b) => +isHeard(a) - +isHeard(b));
}

export function withSaid(round: Round, person: number, text: string): Round {
  return { ...round, said: [...round.said ?? [], { person, text }] };
}

/**
 * Opens a turn: a bot that is asked gives its clue, and a person gets a few to choose from. A spy
 * believes their own card, so a bot speaks of that, and a person is offered a clue to it as well.
 */
export function withAnswer(state: OutsiderState, before: Round, random: Random): Round {
  const round = { ...before, replies: undefined };
  const { card, outsiders, spyWord } = round;
  const [, answerer] = pairOf(state, round);
  if (!card.clues || answerer === undefined || !playsByClues(state)) return round;
  const cluesTo = (cards: WordCard[]): string[] =>
    freshFirst(cards.flatMap(({ clues }) => clues ?? []), round, random);
  const isOutside = outsiders.includes(answerer);
  const others = otherCards(state, card);
  const isHeld = ({ word }: WordCard): boolean => isOutside && word === spyWord;
  const fitting = cluesTo([card]).slice(0, 1);
  const misfits = [
    ...cluesTo(others.filter(isHeld)).slice(0, 1),
    ...cluesTo(others.filter((other) => !isHeld(other))),
  ];
  if (!state.players[answerer]?.bot) {
    return { ...round, replies: random.shuffle([...fitting, ...misfits].slice(0, REPLIES)) };
  }
  const [text] = isOutside ? misfits : fitting;
  return text === undefined ? round : withSaid(round, answerer, text);
}

/** Whom a bot would vote for. Only one that knows the word can tell that a clue does not fit. */
export function suspectsOf(round: Round, bot: number, others: number[], random: Random): number[] {
  const { said = [], card, outsiders } = round;
  const odd = others.filter((other) =>
    said.some(({ person, text }) => person === other && !card.clues?.includes(text))
  );
  const notices = odd.length > 0 && !outsiders.includes(bot) && random.int(3) < NOTICES_IN_THREE;
  return notices ? odd : others;
}

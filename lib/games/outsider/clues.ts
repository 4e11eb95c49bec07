// One person among bots has nobody to talk to, so everyone answers with a written clue.
import type { Player } from "@/lib/games/game.ts";
import type { Random } from "@/lib/platform/random.ts";
import { REPLIES } from "./numbers.ts";
import { isOnOnePhone, type OutsiderState, pairOf, type Round } from "./state.ts";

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

/** Opens a turn: a bot that is asked gives its clue, and a person gets a few to choose from. */
export function withAnswer(state: OutsiderState, before: Round, random: Random): Round {
  const round = { ...before, replies: undefined };
  const { card, outsiders } = round;
  const [, answerer] = pairOf(state, round);
  if (!card.clues || answerer === undefined || !playsByClues(state)) return round;
  const others = state.deck.cards.filter(({ topic, fact }) =>
    topic === card.topic && fact !== card.fact
  );
  const fitting = freshFirst(card.clues, round, random).slice(0, 1);
  const bluffs = freshFirst(others.flatMap(({ clues }) => clues ?? []), round, random);
  if (!state.players[answerer]?.bot) {
    return { ...round, replies: random.shuffle([...fitting, ...bluffs].slice(0, REPLIES)) };
  }
  const [text] = outsiders.includes(answerer) ? bluffs : fitting;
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

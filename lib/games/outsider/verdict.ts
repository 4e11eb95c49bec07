import { POINTS } from "./numbers.ts";
import type { Round } from "./state.ts";

export type Fate = "escaped" | "guessed" | "caught";

export function votesFor({ votes }: Pick<Round, "votes">, person: number): number {
  return votes.filter(({ suspect }) => suspect === person).length;
}

/** The most voted, one for each outsider. Those who tie for the last of these places go free. */
export function accusedIn(round: Pick<Round, "votes">, places: number): number[] {
  const suspects = [...new Set(round.votes.map(({ suspect }) => suspect))].sort((a, b) => a - b);
  return suspects.filter((suspect) =>
    suspects.filter((other) => votesFor(round, other) >= votesFor(round, suspect)).length <= places
  );
}

export function fateOf({ accused, guesses, card }: Round, outsider: number): Fate {
  if (!accused.includes(outsider)) return "escaped";
  const guess = guesses.find((guess) => guess.outsider === outsider);
  return guess?.word === card.word ? "guessed" : "caught";
}

/** What a round that is over gives one person. */
export function pointsFor(round: Round, person: number): number {
  const { outsiders, votes, isVoid } = round;
  if (isVoid) return 0;
  const votedRight = votes.some(({ voter, suspect }) =>
    voter === person && outsiders.includes(suspect)
  );
  return (outsiders.includes(person) ? POINTS[fateOf(round, person)] : 0) +
    (votedRight ? POINTS.rightVote : 0);
}

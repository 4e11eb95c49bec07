import { POINTS_FOR_BACKING_WINNER } from "./numbers.ts";
import type { LikelyState } from "./state.ts";

/** How many votes each player has. */
export function voteCounts({ players, votes }: LikelyState): number[] {
  return players.map((_, player) => votes.filter((vote) => vote === player).length);
}

/** Those with the most votes. With no vote cast, nobody. */
export function mostVoted(state: LikelyState): number[] {
  const counts = voteCounts(state);
  const most = Math.max(1, ...counts);
  return counts.flatMap((count, player) => count === most ? [player] : []);
}

/** A vote for oneself counts toward the title, but never scores. */
export function gainOf({ votes }: LikelyState, player: number, winners: number[]): number {
  const backedWinner = winners.some((winner) => winner === votes[player] && winner !== player);
  return backedWinner ? POINTS_FOR_BACKING_WINNER : 0;
}

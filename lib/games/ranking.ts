import type { Player, Standing } from "./game.ts";

/** A row of a table of scores, as screens show it. */
export interface ScoreRow extends Standing {
  name: string;
  bot?: boolean;
}

/** Sorts best first and numbers the places, so that ties share: 1, 1, 3. */
export function withRanks<T>(
  items: readonly T[],
  compare: (a: T, b: T) => number,
): (T & { rank: number })[] {
  let rank = 0;
  return [...items].sort(compare).map((item, index, sorted) => {
    const above = sorted[index - 1];
    if (above === undefined || compare(above, item) !== 0) rank = index + 1;
    return { ...item, rank };
  });
}

/** Everyone who has not left, best first. A missing score counts as 0. */
export function scoreRows(players: readonly Player[], scores: readonly number[]): ScoreRow[] {
  const rows = players.flatMap(({ name, bot, gone }, player) =>
    gone ? [] : [{ player, name, bot, score: scores[player] ?? 0 }]
  );
  return withRanks(rows, (a, b) => b.score - a.score);
}

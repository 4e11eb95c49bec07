export const MOST_STARS = 3;

/** The least share of right answers, in percent, for each number of stars, and what they pay. */
export const STARS = [
  { stars: 3, percent: 90, achievement: 6 },
  { stars: 2, percent: 70, achievement: 3 },
] as const;

export function starsFor(right: number, questions: number): number {
  return STARS.find(({ percent }) => 100 * right >= percent * questions)?.stars ?? 1;
}

export function achievementFor(stars: number): number {
  return STARS.find((row) => row.stars === stars)?.achievement ?? 0;
}

// What a right answer scores, in hundredths of a point.

export const RIGHT_POINTS = 50;
/** The bonus for having more than so many quarters of the time left. */
export const SPEED_BONUSES = [
  { quarters: 3, points: 50 },
  { quarters: 2, points: 25 },
  { quarters: 1, points: 10 },
] as const;
export const COMBO_LENGTH = 10;
export const COMBO_POINTS = 100;

/** What one answer scored. */
export interface Gain {
  base: number;
  speed: number;
  combo: number;
}

export const NO_GAIN: Gain = { base: 0, speed: 0, combo: 0 };

export function speedBonus(elapsedMs: number, limitMs: number): number {
  const leftMs = limitMs - elapsedMs;
  return SPEED_BONUSES.find(({ quarters }) => 4 * leftMs > quarters * limitMs)?.points ?? 0;
}

/** For a right answer. `streak` counts the right answers in a row, this one included. */
export function gainFor(elapsedMs: number, limitMs: number, streak: number, factor: number): Gain {
  return {
    base: factor * RIGHT_POINTS,
    speed: factor * speedBonus(elapsedMs, limitMs),
    combo: streak % COMBO_LENGTH === 0 ? factor * COMBO_POINTS : 0,
  };
}

export function totalOf({ base, speed, combo }: Gain): number {
  return base + speed + combo;
}

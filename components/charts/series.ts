import type { Translate } from "@/lib/i18n/translate.ts";

export interface Point {
  /** Shown as it is given. Keep it to a few letters under columns and lines. */
  label: string;
  value: number;
}

export interface ChartProps {
  /** Any translator, for the reader's digits. */
  t: Pick<Translate, "number">;
  /** Names the chart to a screen reader. The page supplies any visible heading. */
  title: string;
  points: readonly Point[];
  /** The top of the scale. By default, a round number at or above the largest value. */
  max?: number;
  /** Words a value, such as "40%". By default, the bare number. */
  format?(value: number): string;
  /** Which of the six colours. */
  colour?: number;
}

const ROUND_STEPS = [2, 4, 6, 8, 10];

/** The least round number that holds every value and has a whole half, for the middle line. */
export function scaleTop(points: readonly Point[]): number {
  const largest = Math.max(2, ...points.map(({ value }) => value));
  const magnitude = 10 ** Math.floor(Math.log10(largest));
  const steps = magnitude > 1 ? [1, 3, ...ROUND_STEPS] : ROUND_STEPS;
  return Math.min(...steps.map((step) => step * magnitude).filter((top) => top >= largest));
}

/** How much of the scale a value fills, from 0 to 100. */
export function percentOf(value: number, top: number): number {
  return top > 0 ? Math.round(1000 * Math.min(1, Math.max(0, value / top))) / 10 : 0;
}

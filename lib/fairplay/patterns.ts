import { at } from "@/lib/platform/list.ts";

/** Answers are judged in runs of this many, so that no lucky handful counts. */
export const RUN_LENGTH = 40;
/** Tapping blind is quick and steady too, but right only one time in four. */
const LEAST_ACCURACY = 0.75;
/** Nobody reads a question and four options, and taps, in less. */
const READING_MS = 700;
/** People's times spread with the length of the question; a script's do not. */
const LEAST_SPREAD_MS = 100;

export interface Timing {
  right: boolean;
  elapsedMs: number;
}

export interface Finding {
  pattern: "too_fast" | "too_steady";
  accuracy: number;
  medianMs: number;
  /** Between the first quartile and the third. */
  spreadMs: number;
}

/** What no person could do in a run of answers, or `null`. */
export function inhumanPattern(run: readonly Timing[]): Finding | null {
  const times = run.filter(({ right }) => right).map(({ elapsedMs }) => elapsedMs).sort((a, b) =>
    a - b
  );
  const accuracy = times.length / run.length;
  if (run.length < RUN_LENGTH || accuracy < LEAST_ACCURACY) return null;
  const quartile = (n: number): number => at(times, Math.floor(times.length * n / 4));
  const figures = { accuracy, medianMs: quartile(2), spreadMs: quartile(3) - quartile(1) };
  if (figures.medianMs < READING_MS) return { pattern: "too_fast", ...figures };
  return figures.spreadMs < LEAST_SPREAD_MS ? { pattern: "too_steady", ...figures } : null;
}

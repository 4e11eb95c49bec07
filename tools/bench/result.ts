import { rounded } from "./figures.ts";

/** What a benchmark is given. */
export interface Trial {
  /** Empty, and removed afterwards. */
  folder: string;
  isQuick: boolean;
}

export type Rule = "ratio at most" | "ratio at least" | "value at most";

export interface Measure {
  name: string;
  unit: string;
  value: number;
  /** From the same run, in the same unit. */
  baseline: number;
  target: number;
  /** What `target` bounds. The default is "ratio at most". */
  rule?: Rule;
  /** Figures that have no target. `null` is one that could not be taken. */
  also?: Record<string, number | null>;
  /** How this run falls short of the real one. */
  scaledDown?: string;
}

type Figure = "value" | "baseline" | "target";

/** A benchmark that failed has an `error`, and no figures. */
export interface Result extends Omit<Measure, Figure>, Record<Figure | "ratio", number | null> {
  met: boolean;
  error?: string;
}

/** Judges before it rounds, so that rounding never turns a miss into a pass. */
export function judged(measure: Measure): Result {
  const { name, value, baseline, target, unit, rule = "ratio at most", also, scaledDown } = measure;
  const ratio = value / baseline;
  const holds: Record<Rule, boolean> = {
    "ratio at most": ratio <= target,
    "ratio at least": ratio >= target,
    "value at most": value <= target,
  };
  return {
    name: scaledDown ? `${name} (scaled down)` : name,
    value: rounded(value),
    baseline: rounded(baseline),
    ratio: rounded(ratio),
    target,
    met: holds[rule],
    unit,
    rule,
    also: also && Object.fromEntries(
      Object.entries(also).map(([what, figure]) => [what, figure && rounded(figure)]),
    ),
    scaledDown,
  };
}

export function failed(name: string, error: string): Result {
  const none = { value: null, baseline: null, ratio: null, target: null };
  return { name, ...none, met: false, unit: "", error };
}

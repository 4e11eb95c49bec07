import type { Metric } from "@/lib/site/counts.ts";
import type { Attempt } from "./attempt.ts";
import type { ModeName } from "./mode.ts";

/** The game under which a mode is counted and hidden. */
export function gameOfMode(mode: ModeName): string {
  return mode === "practice" ? "adventure" : mode;
}

/** What one step of an attempt adds to the site's counts. */
export function metricsOf(mode: ModeName, before: Attempt | null, after: Attempt): Metric[] {
  const game = gameOfMode(mode);
  if (before?.id !== after.id) return [`started:${game}`];
  if (after.isOver && !before.isOver) return [`finished:${game}`];
  return after.step.phase === "paused" && after.step.dry ? ["ran_out"] : [];
}

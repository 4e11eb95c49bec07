// A screen can show a picture only for a whole number of its frames, so that is what is counted.
// A frame that the device drops during the scene lengthens it unnoticed.
import type { Cancel } from "@/lib/platform/clock.ts";
import { type Exposure, LONGEST_MS } from "./rules.ts";

export const FIXATION_MS = 450;
export const MASK_MS = 450;

/** With fewer, one long stall could be taken for the length of a frame. */
const FEWEST_GAPS = 3;

export type Layer = "fixation" | "scene" | "mask";

export interface Screen {
  /** Calls back once, just before the next frame is drawn, with that frame's time. */
  nextFrame(callback: (timeMs: number) => void): Cancel;
  show(layer: Layer): void;
}

export function framesFor(targetMs: number, frameMs: number): number {
  const most = Math.floor(LONGEST_MS / frameMs + 0.01);
  return Math.max(1, Math.min(most, Math.round(targetMs / frameMs)));
}

/** The median gap, which a few dropped frames do not move. */
function frameLength(times: number[]): number {
  const gaps = times.slice(1).map((time, n) => time - (times[n] ?? 0)).filter((gap) => gap > 0);
  return gaps.sort((a, b) => a - b)[gaps.length - 1 >> 1] ?? FIXATION_MS;
}

/** Gives the layer of each frame in turn, and is told each frame's time. */
function* layers(targetMs: number, startMs: number): Generator<Layer, Exposure, number> {
  const times = [startMs];
  // The rate is measured in every fixation, since a phone changes it to save power.
  for (let now = startMs; now - startMs < FIXATION_MS || times.length <= FEWEST_GAPS;) {
    times.push(now = yield "fixation");
  }
  const frameMs = frameLength(times);
  const frames = framesFor(targetMs, frameMs);
  for (let frame = 0; frame < frames; frame++) yield "scene";
  for (let frame = 0; frame < framesFor(MASK_MS, frameMs); frame++) yield "mask";
  return { frames, frameMs };
}

/** Runs one trial's fixation, scene and mask, then tells how long the scene was shown. */
export function present(
  screen: Screen,
  targetMs: number,
  onDone: (exposure: Exposure) => void,
): Cancel {
  let trial: ReturnType<typeof layers> | undefined;
  const onFrame = (timeMs: number): void => {
    const step = (trial ??= layers(targetMs, timeMs)).next(timeMs);
    if (step.done) return onDone(step.value);
    screen.show(step.value);
    cancel = screen.nextFrame(onFrame);
  };
  let cancel = screen.nextFrame(onFrame);
  return () => cancel();
}

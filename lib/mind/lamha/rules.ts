// A staircase: the scene is shown for less time after a right answer, and for more after a wrong one.
import { range, sum } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";

export const TRIALS = 30;
export const DIRECTIONS = 8;
export const FIRST_MS = 500;
export const LONGEST_MS = 1000;
export const BACKDROPS = 4;
export const LOOKALIKE_KINDS = 4;

const AFTER_RIGHT = 0.9;
const AFTER_WRONG = 1.37;
const SCORED_REVERSALS = 6;
const FEWEST_LOOKALIKES = 4;

export interface Scene {
  /** Which of the session's two cars is in the middle. */
  car: number;
  /** Clockwise from the top. */
  star: number;
  lookalikes: { direction: number; kind: number }[];
  backdrop: number;
}

/** How long a scene was really on the screen. */
export interface Exposure {
  frames: number;
  frameMs: number;
}

export interface Answer {
  car: number;
  star: number;
}

export type Step =
  | { name: "showing" | "paused" }
  | { name: "car"; exposure: Exposure }
  | { name: "star"; exposure: Exposure; car: number }
  | { name: "verdict"; answer: Answer; isRight: boolean };

export interface Sitting {
  /** What the next scene aims at, before it is rounded to whole frames. */
  targetMs: number;
  trials: { shownMs: number; isRight: boolean }[];
  scene: Scene;
  step: Step;
}

function dealScene(random: Random): Scene {
  const [star = 0, ...others] = random.shuffle(range(DIRECTIONS));
  const count = FEWEST_LOOKALIKES + random.int(DIRECTIONS - FEWEST_LOOKALIKES);
  const lookalikes = others.slice(0, count)
    .map((direction) => ({ direction, kind: random.int(LOOKALIKE_KINDS) }));
  return { car: random.int(2), star, lookalikes, backdrop: random.int(BACKDROPS) };
}

export function startSitting(random: Random): Sitting {
  return { targetMs: FIRST_MS, trials: [], scene: dealScene(random), step: { name: "showing" } };
}

/** After a verdict or a pause. The scene is always a new one. */
export function nextTrial(sitting: Sitting, random: Random): Sitting {
  return { ...sitting, scene: dealScene(random), step: { name: "showing" } };
}

export function afterShowing(sitting: Sitting, exposure: Exposure): Sitting {
  return sitting.step.name === "showing"
    ? { ...sitting, step: { name: "car", exposure } }
    : sitting;
}

/** The page went out of sight. A trial that was not yet answered is dropped. */
export function interrupt(sitting: Sitting): Sitting {
  return isOver(sitting) ? sitting : { ...sitting, step: { name: "paused" } };
}

export function chooseCar(sitting: Sitting, car: number): Sitting {
  const { step } = sitting;
  return step.name === "car" ? { ...sitting, step: { ...step, name: "star", car } } : sitting;
}

/** A trial is right only when both answers are. */
export function chooseStar(sitting: Sitting, star: number): Sitting {
  const { step, scene, trials } = sitting;
  if (step.name !== "star") return sitting;
  const { car, exposure: { frames, frameMs } } = step;
  const isRight = car === scene.car && star === scene.star;
  const aim = sitting.targetMs * (isRight ? AFTER_RIGHT : AFTER_WRONG);
  return {
    scene,
    targetMs: Math.min(LONGEST_MS, Math.max(frameMs, aim)),
    trials: [...trials, { shownMs: frames * frameMs, isRight }],
    step: { name: "verdict", answer: { car, star }, isRight },
  };
}

export function isOver({ trials }: Sitting): boolean {
  return trials.length === TRIALS;
}

/**
 * The geometric mean of the exposures at the last six reversals, in milliseconds. With fewer
 * reversals the staircase never settled, and the last six trials stand in.
 */
export function scoreOf({ trials }: Pick<Sitting, "trials">): number {
  const reversals = trials.filter(({ isRight }, n) => n > 0 && isRight !== trials[n - 1]?.isRight);
  const scored = (reversals.length >= SCORED_REVERSALS ? reversals : trials)
    .slice(-SCORED_REVERSALS);
  const meanLog = sum(scored.map(({ shownMs }) => Math.log(shownMs))) / scored.length;
  return Math.min(LONGEST_MS, Math.round(Math.exp(meanLog)));
}

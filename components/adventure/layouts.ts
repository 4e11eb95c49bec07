import { STAGES_PER_WORLD } from "@/content/worlds.ts";
import { at, range } from "@/lib/platform/list.ts";

export type Point = [x: number, y: number];

/** One composition of a world, in the units of its own picture. */
export interface Layout {
  name: "tall" | "wide";
  width: number;
  height: number;
  moon: Point;
  landmark: Point;
  /** How far down the mountains stand. */
  horizon: number;
  stages: Point[];
}

const ACROSS_WIDE = 7;

/** A phone scrolls down a trail that winds below the landmark. */
export const TALL: Layout = {
  name: "tall",
  width: 360,
  height: 1900,
  moon: [180, 130],
  landmark: [180, 205],
  horizon: 290,
  stages: range(STAGES_PER_WORLD).map((
    n,
  ) => [Math.round(180 + 118 * Math.sin(n * 0.9 - 0.9)), 375 + n * 76]),
};

/** A desktop sees the whole world: the trail climbs in three sweeps to the landmark. */
export const WIDE: Layout = {
  name: "wide",
  width: 1200,
  height: 620,
  moon: [1040, 130],
  landmark: [1040, 205],
  horizon: 300,
  stages: range(STAGES_PER_WORLD).map((n) => {
    const [sweep, step] = [Math.floor(n / ACROSS_WIDE), n % ACROSS_WIDE];
    const x = sweep === 1 ? 1090 - step * 162 : 95 + step * (sweep === 0 ? 162 : 146);
    return [x, Math.round(535 - sweep * 165 - step * 5 + 20 * Math.sin(n * 1.9))];
  }),
};

/** A smooth line through the points. */
export function trailThrough(points: Point[]): string {
  const near = (index: number): Point =>
    at(points, Math.max(0, Math.min(points.length - 1, index)));
  const handle = (index: number, side: number): string =>
    near(index).map((value, axis) =>
      Math.round(value + side * (at(near(index + 1), axis) - at(near(index - 1), axis)) / 5)
    ).join();
  return points.map((point, n) =>
    n === 0 ? `M${point}` : `C${handle(n - 1, 1)} ${handle(n, -1)} ${point}`
  ).join("");
}

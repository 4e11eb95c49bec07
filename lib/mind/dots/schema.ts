import { z, type ZodType } from "zod";
import { sessionsSchema } from "../schema_parts.ts";
import { DOTS_LEVELS, sizeOf } from "./level.ts";
import { puzzlePoints, PUZZLES_PER_SESSION } from "./points.ts";
import type { DotsProgress } from "./progress.ts";

const count = z.int().min(0);

function mostPoints(level: number): number {
  return puzzlePoints(sizeOf(level), 0, 0);
}

export const dotsSchema: ZodType<DotsProgress> = z.strictObject({
  points: z.array(count).max(DOTS_LEVELS),
  best: count,
  sessions: sessionsSchema(count),
}).refine(({ points, best, sessions }) =>
  points.every((score, index) => score <= mostPoints(index + 1)) &&
  sessions.every(([, score]) => score <= best) &&
  best <= (points.length > 0 ? PUZZLES_PER_SESSION * mostPoints(points.length) : 0)
);

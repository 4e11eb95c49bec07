import { z, type ZodType } from "zod";
import { sessionsSchema } from "../schema_parts.ts";
import { type LamhaProgress, LEAST_SCORE, MOST_TURNS } from "./progress.ts";
import { LONGEST_MS } from "./rules.ts";

const score = z.int().min(LEAST_SCORE).max(LONGEST_MS);

export const lamhaSchema: ZodType<LamhaProgress> = z.strictObject({
  best: score.nullable(),
  turn: z.int().min(0).max(MOST_TURNS),
  sessions: sessionsSchema(score),
}).refine(({ best, sessions }) =>
  best === null
    ? sessions.length === 0
    : sessions.length > 0 && sessions.every(([, each]) => each >= best)
);

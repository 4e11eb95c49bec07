import { z, type ZodType } from "zod";
import { sessionsSchema } from "../schema_parts.ts";
import type { SquaresProgress } from "./progress.ts";
import { SHORTEST, SQUARE_COUNT } from "./rules.ts";

const span = z.literal(0).or(z.int().min(SHORTEST).max(SQUARE_COUNT));
const spans = z.strictObject({ best: span, sessions: sessionsSchema(span) })
  .refine(({ best, sessions }) => sessions.every(([, score]) => score <= best));

export const squaresSchema: ZodType<SquaresProgress> = z.strictObject({
  forwards: spans,
  backwards: spans,
});

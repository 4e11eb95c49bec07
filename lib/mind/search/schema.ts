import { z, type ZodType } from "zod";
import { LADDER_LEVELS } from "../ladder.ts";
import { indexSetSchema, sessionsSchema } from "../schema_parts.ts";
import { MOST_SECONDS_A_WORD, type SearchProgress } from "./progress.ts";

const MOST_WORDS = 12;

export const searchSchema: ZodType<SearchProgress> = z.object({
  solved: z.int().min(0).max(LADDER_LEVELS),
  marks: z.object({ found: indexSetSchema(MOST_WORDS) }),
  sessions: sessionsSchema(z.int().min(0).max(MOST_SECONDS_A_WORD)),
});

import { z, type ZodType } from "zod";
import { LADDER_LEVELS } from "../ladder.ts";
import { indexSetSchema, sessionsSchema } from "../schema_parts.ts";
import type { WordsProgress } from "./progress.ts";

const MOST_ENTRIES = 10;
const MOST_CELLS = 72;
const MOST_BONUS_WORDS = 999;

const byLevel = (most: number): ZodType<number[]> =>
  z.array(z.int().min(0).max(most)).max(LADDER_LEVELS);

export const wordsSchema: ZodType<WordsProgress> = z.object({
  solved: z.int().min(0).max(LADDER_LEVELS),
  marks: z.object({
    found: indexSetSchema(MOST_ENTRIES),
    extra: indexSetSchema(MOST_BONUS_WORDS),
    hinted: indexSetSchema(MOST_CELLS),
  }),
  sessions: sessionsSchema(z.int().min(0).max(MOST_ENTRIES + MOST_BONUS_WORDS)),
  bonuses: byLevel(MOST_BONUS_WORDS),
  hints: byLevel(MOST_CELLS),
}).refine(({ solved, bonuses, hints }) => Math.max(bonuses.length, hints.length) <= solved + 1);

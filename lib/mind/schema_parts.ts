import { z, type ZodType } from "zod";
import { LAST_SECOND, MOST_SESSIONS, type Session } from "./merging.ts";

export function sessionsSchema(score: ZodType<number>): ZodType<Session[]> {
  return z.array(z.tuple([z.int().min(0).max(LAST_SECOND), score])).max(MOST_SESSIONS);
}

/** Indexes into a list of at most `length`. */
export function indexSetSchema(length: number): ZodType<number[]> {
  return z.array(z.int().min(0).lt(length)).max(length);
}

import { z, type ZodType } from "zod";
import { type Counter, LAST_SECOND, MOST_DEVICES, MOST_SESSIONS, type Session } from "./merging.ts";

export function sessionsSchema(score: ZodType<number>): ZodType<Session[]> {
  return z.array(z.tuple([z.int().min(0).max(LAST_SECOND), score])).max(MOST_SESSIONS);
}

/** `most` bounds one device's count. */
export function counterSchema(most: number): ZodType<Counter> {
  return z.record(z.string().regex(/^[a-z\d]+-[a-z\d-]+$/).max(30), z.int().min(0).max(most))
    .refine((counter) => Object.keys(counter).length <= MOST_DEVICES);
}

/** Indexes into a list of at most `length`. */
export function indexSetSchema(length: number): ZodType<number[]> {
  return z.array(z.int().min(0).lt(length)).max(length);
}

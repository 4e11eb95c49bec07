import { z } from "zod";
import { LENGTHS, OPTION_COUNT } from "./numbers.ts";

export const settingsSchema = z.object({
  questions: z.literal(LENGTHS).default(10),
  /** None means a mix of every subject. */
  categories: z.array(z.string().max(80)).max(200).default([]),
});

export const actionSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("answer"),
    round: z.int().min(0),
    option: z.int().min(0).max(OPTION_COUNT - 1),
  }),
  /** The host ends an endless quiz. */
  z.object({ type: z.literal("finish") }),
]);

export type QuizSettings = z.infer<typeof settingsSchema>;
export type QuizAction = z.infer<typeof actionSchema>;

import { z } from "zod";
import { ROUNDS, SECONDS, WORDS_OFFERED } from "./numbers.ts";
import { AWARDS } from "./state.ts";

const turn = z.int().min(0);

export const settingsSchema = z.object({
  rounds: z.literal(ROUNDS).default(1),
  seconds: z.literal(SECONDS).default(80),
});

export const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready") }),
  z.object({ type: z.literal("choose"), turn, option: z.int().min(0).lt(WORDS_OFFERED) }),
  z.object({ type: z.literal("guess"), turn, text: z.string() }),
  z.object({ type: z.literal("done"), turn }),
  z.object({ type: z.literal("vote"), award: z.enum(AWARDS), turn }),
]);

export type DrawAction = z.infer<typeof actionSchema>;

import { z } from "zod";
import { HELPS } from "./attempt.ts";

const count = z.string().regex(/^\d{1,6}$/).transform(Number);

/** Names the question that a move is meant for. */
export const aimSchema = z.object({ attempt: z.string().max(40), turn: count });

/** What a player's form can say. It never holds a time or a score. */
export const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("start") }),
  aimSchema.extend({ type: z.literal("answer"), option: count }),
  aimSchema.extend({ type: z.literal("help"), help: z.enum(HELPS) }),
  aimSchema.extend({ type: z.literal("next") }),
]);

export type Aim = z.infer<typeof aimSchema>;
export type Action = z.infer<typeof actionSchema>;

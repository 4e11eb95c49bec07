import { z } from "zod";
import { HELP_NAMES, HOST_CARDS, type HostCard } from "./numbers.ts";

const index = z.int().min(0);
/** A ruling names its question, so a second tap cannot land on the next one. */
const question = z.int();

export const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("open"), card: index }),
  z.object({ type: z.enum(["pause", "resume", "reveal", "peek"]), question }),
  z.object({ type: z.literal("pass"), question, from: index }),
  z.object({ type: z.literal("award"), question, team: index.nullable() }),
  z.object({
    type: z.literal("help"),
    question,
    team: index,
    help: z.enum(HELP_NAMES),
    target: index.optional(),
  }),
  z.object({ type: z.literal("double"), team: index }),
  z.object({
    type: z.literal("host_card"),
    team: index,
    card: z.enum(Object.keys(HOST_CARDS) as HostCard[]),
  }),
  z.object({ type: z.enum(["spin", "ask", "skip_wheel", "undo", "finish"]) }),
  /** The host can name any `player`; others choose for themselves. */
  z.object({ type: z.literal("join_team"), team: index.nullable(), player: index.optional() }),
]);

export type BoardAction = z.infer<typeof actionSchema>;
export type HelpAction = Extract<BoardAction, { type: "help" }>;

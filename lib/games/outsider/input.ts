import { z } from "zod";
import { mostOutsiders, OPTIONS, PLAYERS } from "./numbers.ts";

export const CHOICES = {
  variant: ["classic", "spy"],
  phones: ["each", "one"],
  topics: ["mixed", "chosen"],
} as const;

export const settingsSchema = z.object({
  variant: z.enum(CHOICES.variant).default("classic"),
  phones: z.enum(CHOICES.phones).default("each"),
  topics: z.enum(CHOICES.topics).default("mixed"),
  /** A round with too few people for this many has fewer. */
  outsiders: z.int().min(1).max(mostOutsiders(PLAYERS.max)).default(1),
});
export type OutsiderSettings = z.output<typeof settingsSchema>;

const index = z.int().min(0);
const round = z.int().min(1);
/** On one phone: whose hands it is in, so that a second tap cannot act for the next person. */
const holder = index.optional();

export const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("names"), text: z.string() }),
  z.object({ type: z.literal("topic"), round, topic: index.nullable() }),
  z.object({ type: z.literal("look"), round, holder }),
  z.object({ type: z.literal("ready"), round, holder }),
  z.object({ type: z.literal("asked"), round, turn: index, reply: index.optional() }),
  z.object({ type: z.literal("vote"), round, suspect: index, holder }),
  z.object({ type: z.literal("guess"), round, option: index.max(OPTIONS - 1), holder }),
]);
export type OutsiderAction = z.output<typeof actionSchema>;

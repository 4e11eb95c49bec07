import { z } from "zod";
import { HELP_NAMES, PASS_SECONDS, QUESTION_SECONDS } from "./numbers.ts";

export const settingsSchema = z.object({
  preset: z.enum(["classic", "series"]).default("classic"),
  /** `null` leaves the choice to the dealer. */
  teams: z.array(z.string().max(200)).max(20).nullable().default(null),
  categories: z.array(z.string().max(80)).max(200).nullable().default(null),
  mode: z.enum(["normal", "surprises"]).default("normal"),
  seconds: z.int().default(60),
  passSeconds: z.literal(PASS_SECONDS).default(30),
  /** Series only: each team may double one card. */
  doubling: z.boolean().default(true),
  /** Bought helps that sit this round out. */
  helpsOff: z.array(z.enum(HELP_NAMES)).max(HELP_NAMES.length).default([]),
  /** A round link, whose questions and surprises are dealt in place of new ones. */
  link: z.string().max(40).nullable().default(null),
}).refine(({ preset, seconds }) => QUESTION_SECONDS[preset].some((allowed) => allowed === seconds));

export type BoardSettings = z.infer<typeof settingsSchema>;

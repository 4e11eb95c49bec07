import { z } from "zod";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { fold } from "@/lib/text/fold.ts";
import { MAX_NAME_LENGTH, nameFrom } from "@/lib/text/name.ts";
import { categoryRange, HELP_NAMES, PASS_SECONDS, QUESTION_SECONDS, TEAMS } from "./numbers.ts";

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

/** What a host must mend before a round can be dealt, or `null`. */
export function checkLineUp({ preset, teams, categories }: BoardSettings): Refusal | null {
  const teamCount = teams?.length ?? TEAMS[preset].min;
  if (teamCount < TEAMS[preset].min || teamCount > TEAMS[preset].max) {
    return refuse("bad_team_count", TEAMS[preset]);
  }
  const unnamed = teams?.findIndex((name) => nameFrom(name) === null) ?? -1;
  if (unnamed >= 0) return refuse("bad_team_name", { team: unnamed + 1, max: MAX_NAME_LENGTH });
  if (teams && new Set(teams.map(fold)).size < teamCount) return refuse("same_team_names");
  if (!categories) return null;

  const { min, max } = categoryRange(preset, teamCount);
  const count = new Set(categories).size;
  const fits = count >= min && count <= max && count === categories.length;
  return fits ? null : refuse("bad_category_count", { min, max, count });
}

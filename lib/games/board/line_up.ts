import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { fold } from "@/lib/text/fold.ts";
import { MAX_NAME_LENGTH, nameFrom } from "@/lib/text/name.ts";
import { categoryRange, TEAMS } from "./numbers.ts";
import type { BoardSettings } from "./settings.ts";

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

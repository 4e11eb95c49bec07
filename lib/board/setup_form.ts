import { z } from "zod";
import {
  HELP_NAMES,
  PASS_SECONDS,
  type Preset,
  QUESTION_SECONDS,
  TEAMS,
} from "@/lib/games/board/numbers.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { Preferences } from "@/lib/players/preferences.ts";
import { defaultTeamNames } from "./deal.ts";
import type { SetupDraft } from "./draft.ts";

/** Far past any real name, and short enough for the rules to say which name is too long. */
const MOST_TYPED = 200;

export function presetIn(query: URLSearchParams): Preset {
  return query.get("preset") === "series" ? "series" : "classic";
}

export function freshDraft(
  query: URLSearchParams,
  preferences: Preferences,
  lang: Lang,
): SetupDraft {
  const preset = presetIn(query);
  const { mode, seconds, passSeconds } = preferences;
  return {
    preset,
    mode,
    seconds: preset === "series" ? 60 : seconds,
    passSeconds,
    doubling: true,
    teamCount: TEAMS[preset].min,
    names: defaultTeamNames(TEAMS[preset].max, lang),
    categories: query.getAll("category"),
    helpsOn: HELP_NAMES,
    query: "",
  };
}

/** Lays a posted form over a fresh draft. A choice that no control offers falls back. */
export function draftFrom(form: URLSearchParams, fresh: SetupDraft): SetupDraft {
  const number = z.string().transform(Number);
  const choices = z.object({
    mode: z.enum(["normal", "surprises"]).catch(fresh.mode),
    seconds: number.pipe(z.literal<number[]>([...QUESTION_SECONDS[fresh.preset]])).catch(
      fresh.seconds,
    ),
    passSeconds: number.pipe(z.literal(PASS_SECONDS)).catch(fresh.passSeconds),
    doubling: z.stringbool().catch(fresh.doubling),
    teamCount: number.pipe(z.int().min(0).max(20)).catch(fresh.teamCount),
    query: z.string().max(MOST_TYPED).catch(""),
  }).parse(Object.fromEntries(form));
  const typed = form.getAll("team");
  return {
    ...fresh,
    ...choices,
    names: fresh.names.map((name, team) => typed[team]?.slice(0, MOST_TYPED) ?? name),
    categories: [...new Set(form.getAll("category"))],
    helpsOn: HELP_NAMES.filter((help) => form.getAll("help").includes(help)),
  };
}

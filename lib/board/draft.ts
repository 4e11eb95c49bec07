import { type Help, HELP_NAMES } from "@/lib/games/board/numbers.ts";
import type { BoardSettings } from "@/lib/games/board/settings.ts";

/** The set-up form as it stands, right or not. */
export interface SetupDraft
  extends Pick<BoardSettings, "preset" | "mode" | "seconds" | "passSeconds" | "doubling"> {
  teamCount: number;
  /** One for each team that there could be. */
  names: string[];
  categories: string[];
  helpsOn: Help[];
  query: string;
}

export function settingsOf(draft: SetupDraft): BoardSettings {
  const { preset, mode, seconds, passSeconds, doubling, categories, names, teamCount, helpsOn } =
    draft;
  return {
    preset,
    mode,
    seconds,
    passSeconds,
    doubling,
    categories,
    teams: Array.from({ length: teamCount }, (_, team) => names[team] ?? ""),
    helpsOff: HELP_NAMES.filter((help) => !helpsOn.includes(help)),
    link: null,
  };
}

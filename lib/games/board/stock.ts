import { type Help, HELP_NAMES, type HelpCounts, HELPS } from "./numbers.ts";

/** What each team starts a round with: the free helps, and the bought ones that are switched on. */
export function stockFrom(owned: HelpCounts, switchedOff: readonly Help[]): HelpCounts {
  const counts = HELP_NAMES.map((help) =>
    [help, HELPS[help].free + (switchedOff.includes(help) ? 0 : owned[help] ?? 0)] as const
  );
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

import type { Basics } from "@/lib/platform/basics.ts";
import { monthOf } from "@/lib/platform/days.ts";

export type Timed = Pick<Basics, "kv" | "clock" | "settings">;

export const CUPS_TABLE = "cups";

export function countryTable(country: string): string {
  return `${CUPS_TABLE}:${country}`;
}

const SEASON_PREFIX = "season:";

export function seasonTable(month: string): string {
  return SEASON_PREFIX + month;
}

/** The month of a season's table; `null` for any other table. */
export function monthOfTable(table: string): string | null {
  return table.startsWith(SEASON_PREFIX) ? table.slice(SEASON_PREFIX.length) : null;
}

export function currentSeason({ clock, settings }: Timed): string {
  return monthOf(clock.now(), settings);
}

/** A past season is history: nobody enters or leaves it by a change of eligibility. */
export function isOpen(services: Timed, table: string): boolean {
  const month = monthOfTable(table);
  return month === null || month >= currentSeason(services);
}

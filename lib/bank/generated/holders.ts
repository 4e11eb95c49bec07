import type { Trio } from "@/lib/i18n/lang.ts";
import { type Country, countryFinder, peersOf } from "./countries.ts";
import { distinct } from "./rivals.ts";
import { readTable } from "./table.ts";

/** A country with something that others may share, such as a currency or a language. */
export interface Holder extends Country {
  holds: Trio;
  /** How much harder the thing is to name than the country is little known. */
  shift: number;
}

/** Reads a table whose rows each name a thing and list its countries. */
export function readHolders(table: string, countries: readonly Country[]): Holder[] {
  const countryOf = countryFinder(countries);
  return readTable(table).flatMap((row) =>
    row.list("codes").map((code) => ({
      ...countryOf(code),
      holds: row.trio(),
      shift: row.number("shift"),
    }))
  );
}

/** What the holder's peers have, each thing once. */
export function heldByPeers(holder: Holder, holders: readonly Holder[]): Trio[] {
  const others = holders.filter(({ holds }) => holds[0] !== holder.holds[0]);
  const things = peersOf(holder, others, 24).map(({ holds }) => holds);
  return distinct(things, (thing) => thing).slice(0, 5);
}

import type { Trio } from "@/lib/i18n/lang.ts";
import { memoByKey } from "@/lib/platform/memo.ts";
import { countryFinder, readCountries } from "./countries.ts";
import { say } from "./phrase.ts";
import { nearest } from "./rivals.ts";
import { indexBy, readTable, type Row } from "./table.ts";

/** One year's tournament. */
export interface Edition {
  key: string;
  cup: string;
  year: number;
  name: Trio;
  /** How hard it is to name its winner. */
  level: number;
}

export type TeamNamer = (code: string, year: number) => Trio;

/** Results of this year or later count as fresh in the memory. */
const FRESH_YEAR = 2022;

/** How hard a result of `year` is, when the latest has `level`. The biggest prizes fade slowly. */
export function fadedLevel(level: number, year: number): number {
  return level + Math.sqrt(Math.max(0, FRESH_YEAR - year)) * (level === 1 ? 0.65 : 0.85);
}

/** Names a national team as it was called that year: West Germany in 1974. */
export function teamNamer(): TeamNamer {
  const countryOf = countryFinder(readCountries());
  const special = new Map(readTable("teams").map((row) => [row.text("code"), row]));
  return (code, year) => {
    const row = special.get(code);
    const applies = row && year >= row.number("from") && year <= row.number("to");
    return applies ? row.trio() : countryOf(code).name;
  };
}

/** Reads the edition from a row with the columns `cup` and `year`. */
export function editionReader(): (row: Row) => Edition {
  const cupOf = indexBy(readTable("cups"), (row) => row.text("id"));
  return (row) => {
    const [cup, year] = [row.text("cup"), row.number("year")];
    const level = fadedLevel(cupOf(cup).number("level"), year);
    return { key: `${cup}-${year}`, cup, year, name: say(cupOf(cup).trio(), { year }), level };
  };
}

/** Finds the teams in `columns` of the rows nearest in time to an edition of the same cup. */
export function contemporaries(rows: Row[], columns: string[]): (edition: Edition) => string[] {
  const entriesOf = Map.groupBy(
    rows.flatMap((row) =>
      columns.map((column) => ({
        cup: row.text("cup"),
        year: row.number("year"),
        code: row.text(column),
      }))
    ).filter(({ code }) => code !== ""),
    ({ cup }) => cup,
  );
  const find = memoByKey((key: string): string[] => {
    const [cup = "", year] = key.split("-");
    const entries = nearest(entriesOf.get(cup) ?? [], 40, (e) => Math.abs(e.year - Number(year)));
    return [...new Set(entries.map(({ code }) => code))].slice(0, 8);
  });
  return ({ key }) => find(key);
}

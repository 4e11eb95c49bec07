import type { Trio } from "@/lib/i18n/lang.ts";
import { say } from "./phrase.ts";
import { nearest } from "./rivals.ts";
import { indexBy, readTable } from "./table.ts";

export interface Country {
  /** ISO 3166 letters. */
  code: string;
  /** ISO 3166 digits, by which the atlas knows it. */
  numeric: string;
  name: Trio;
  /** How little known it is, from 1 to 9. Templates shift it to get their difficulty. */
  level: number;
  region: { id: string; near: string; continent: string; name: Trio };
  /** A point well inside it. */
  lon: number;
  lat: number;
  /** `shape`, `pin` where its outline is disputed or only specks, or empty for neither. */
  map: string;
}

export function readCountries(): Country[] {
  const regions = readTable("regions").map((row) => ({
    id: row.text("id"),
    near: row.text("near"),
    continent: row.text("continent"),
    name: row.trio(),
  }));
  const regionOf = indexBy(regions, ({ id }) => id);
  return readTable("countries").map((row) => ({
    code: row.text("code"),
    numeric: row.text("numeric"),
    name: row.trio(),
    level: row.number("level"),
    region: regionOf(row.text("region")),
    lon: row.number("lon"),
    lat: row.number("lat"),
    map: row.text("map"),
  }));
}

/** Other countries that could be taken for this one: close by, and about as well known. */
export function peersOf<T extends Country>(country: Country, among: readonly T[], count = 6): T[] {
  const { region } = country;
  return nearest(among, count, (other) => {
    if (other.code === country.code) return Infinity;
    const apart = other.region.id === region.id ? 0 : other.region.id === region.near ? 4 : 12;
    const degrees = Math.abs(other.lon - country.lon) + Math.abs(other.lat - country.lat);
    return apart + Math.abs(other.level - country.level) + degrees / 15;
  });
}

/** Finds the countries by code. */
export function countryFinder(countries: readonly Country[]): (code: string) => Country {
  return indexBy(countries, ({ code }) => code);
}

/** One line on where a country lies. «دولة» spares the Arabic from agreeing with each name. */
export function whereIs({ name, region }: Country): Trio {
  return say([
    "{name} دولة في {region}.",
    "{name} is a country in {region}.",
    "{name} کشوری در {region} است.",
  ], { name, region: region.name });
}

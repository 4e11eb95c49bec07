import { gzipSync } from "node:zlib";
import { optimize } from "svgo";
import { readCountries } from "@/lib/bank/generated/countries.ts";
import { countriesWithFlags, flagPath } from "@/lib/bank/generated/flags.ts";
import { shapePath, WORLD_MAP_PATH } from "@/lib/bank/generated/maps.ts";
import type { Files } from "./packages.ts";
import { countryOutlines, worldMap } from "./question_media_maps.ts";

/** Compressed. A heavier picture would take a Persian question past its page's limit. */
const HEAVY_BYTES = 18_000;

/** Renames the ids that a flag's parts refer to, and drops all else that names its country. */
function anonymous(svg: string): string {
  const numbers = new Map<string, number>();
  const renamed = (id: string): string => {
    if (!numbers.has(id)) numbers.set(id, numbers.size);
    return `p${numbers.get(id)}`;
  };
  return svg
    .replace(/<!--.*?-->|<(title|desc|metadata)\b.*?<\/\1>/gs, "")
    .replace(/ (id="flag-icons-[^"]*"|(class|aria-label)="[^"]*")/g, "")
    .replace(/( id="|href="#|url\(#)([^")]+)/g, (_, lead: string, id: string) => lead + renamed(id))
    .replace("<svg ", '<svg width="640" height="480" ')
    .replace(/>\s+</g, "><")
    // The hairline keeps a flag's white parts from melting into a white card.
    .replace(
      /<\/svg>\s*$/,
      '<path d="M1 1h638v478H1z" fill="none" stroke="#000" stroke-opacity=".2" stroke-width="2"/></svg>',
    );
}

/** Rounds a heavy coat of arms to whole units, of which a flag is 640 wide. */
function lightened(svg: string): string {
  if (gzipSync(svg).length <= HEAVY_BYTES) return svg;
  return optimize(svg, {
    plugins: [{ name: "convertPathData", params: { floatPrecision: 0 } }, "mergePaths"],
  }).data;
}

async function flag(code: string): Promise<string> {
  const file = import.meta.resolve(`flag-icons/flags/4x3/${code.toLowerCase()}.svg`);
  return lightened(anonymous(await Deno.readTextFile(new URL(file))));
}

/** The pictures of the generated questions: each file's content by its URL path. */
export async function questionMedia(): Promise<Files> {
  const countries = readCountries();
  const files: Files = new Map([[WORLD_MAP_PATH, await worldMap()]]);
  for (const country of countriesWithFlags(countries)) {
    files.set(flagPath(country), await flag(country.code));
  }
  const outlineOf = await countryOutlines();
  for (const country of countries.filter(({ map }) => map === "shape")) {
    files.set(shapePath(country), outlineOf(country));
  }
  return files;
}

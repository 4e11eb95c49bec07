import { existsSync } from "node:fs";
import { z } from "zod";
import { LANGS } from "@/lib/i18n/lang.ts";
import { parseJson } from "@/lib/platform/json.ts";
import { countsOf } from "./shelf.ts";
import type { Library } from "./shipped.ts";

const BUILT_TALLY = new URL("../../_fresh/bank_tally.json", import.meta.url);

const tallySchema = z.record(z.string(), z.record(z.enum(LANGS), z.int())).catch({});

/** Counts each category's questions, once, in the build. */
export function writeTally(library: Library, file: URL | string = BUILT_TALLY): void {
  const tally = [...library.categories, ...library.childCategories ?? []].flatMap((category) => {
    const lines = library.read(category);
    return lines.length > 0 ? [[category.id, countsOf(lines)]] : [];
  });
  Deno.writeTextFileSync(file, JSON.stringify(Object.fromEntries(tally)));
}

/** Lets a library's categories be listed without reading them. One not in the tally is read. */
export function withTally(library: Library, file: URL | string = BUILT_TALLY): Library {
  const tally = tallySchema.parse(existsSync(file) && parseJson(Deno.readTextFileSync(file)));
  return { ...library, counts: ({ id }) => tally[id] };
}

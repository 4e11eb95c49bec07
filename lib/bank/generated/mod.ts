import type { QuestionLine } from "@/lib/bank/question.ts";
import { airports } from "./airports.ts";
import { borders } from "./borders.ts";
import { capitals } from "./capitals.ts";
import { champions } from "./champions.ts";
import { cities } from "./cities.ts";
import { clubs } from "./clubs.ts";
import { countryFacts } from "./country_facts.ts";
import { currencies } from "./currencies.ts";
import { type Draft, linesOf } from "./draft.ts";
import { elements } from "./elements.ts";
import { flags } from "./flags.ts";
import { formulas } from "./formulas.ts";
import { instruments } from "./instruments.ts";
import { maps } from "./maps.ts";
import { matches } from "./matches.ts";
import { PUZZLES } from "./procedural/mod.ts";
import { draftsOf } from "./procedural/puzzle.ts";
import { shapes } from "./shapes.ts";
import { surahs } from "./surahs.ts";
import { readTable } from "./table.ts";
import { timeline } from "./timeline.ts";
import { works } from "./works.ts";

const DRAFTS: Record<string, () => Draft[]> = {
  flags,
  maps,
  shapes,
  capitals,
  "city-atlas": cities,
  borders,
  currencies,
  "country-facts": countryFacts,
  airports,
  elements,
  formulas,
  surahs,
  champions,
  matches,
  "club-facts": clubs,
  works,
  timeline,
  instruments,
  ...Object.fromEntries(
    Object.entries(PUZZLES).map(([id, puzzles]) => [id, () => puzzles.flatMap(draftsOf)]),
  ),
};

/** Leaves out what a written question already asks. */
function unwritten(lines: QuestionLine[]): QuestionLine[] {
  const written = new Set(readTable("already_written").map((row) => row.text("id")));
  return lines.filter(({ id }) => !written.has(id));
}

/** Each generated category's questions, by category id. A call reads its tables afresh. */
export const GENERATORS: Record<string, () => QuestionLine[]> = Object.fromEntries(
  Object.entries(DRAFTS).map(([id, drafts]) => [id, () => unwritten(linesOf(id, drafts()))]),
);

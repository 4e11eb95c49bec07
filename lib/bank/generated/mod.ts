import type { QuestionLine } from "@/lib/bank/question.ts";
import { borders } from "./borders.ts";
import { capitals } from "./capitals.ts";
import { cities } from "./cities.ts";
import { countryFacts } from "./country_facts.ts";
import { currencies } from "./currencies.ts";
import { type Draft, publish } from "./draft.ts";
import { flags } from "./flags.ts";
import { maps } from "./maps.ts";
import { shapes } from "./shapes.ts";

const DRAFTS: Record<string, () => Draft[]> = {
  flags,
  maps,
  shapes,
  capitals,
  "city-atlas": cities,
  borders,
  currencies,
  "country-facts": countryFacts,
};

/** Each generated category's questions, by category id. A call reads its tables afresh. */
export const GENERATORS: Record<string, () => QuestionLine[]> = Object.fromEntries(
  Object.entries(DRAFTS).map(([id, drafts]) => [id, () => publish(id, drafts())]),
);

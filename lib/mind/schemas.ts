// Apart from `games.ts`, so that Zod stays out of the browser.
import type { ZodType } from "zod";
import { dotsSchema } from "./dots/schema.ts";
import type { MindId } from "./game.ts";
import { lamhaSchema } from "./lamha/schema.ts";
import { paperSchema } from "./paper/schema.ts";
import { searchSchema } from "./search/schema.ts";
import { squaresSchema } from "./squares/schema.ts";
import { wordsSchema } from "./words/schema.ts";

/** Accepts only progress that play could have made. A merge of two that pass must pass. */
export const PROGRESS_SCHEMAS: Record<MindId, ZodType> = {
  lamha: lamhaSchema,
  dots: dotsSchema,
  squares: squaresSchema,
  words: wordsSchema,
  search: searchSchema,
  paper: paperSchema,
};

import { readContent } from "@/lib/platform/content.ts";
import { type Category, categorySchema } from "./category.ts";
import { GENERATORS } from "./generated/mod.ts";
import { type QuestionLine, questionLineSchema } from "./question.ts";
import { STREAMED } from "./streamed.ts";
import type { Counts } from "./shelf.ts";

/** Where a bank's fixed questions come from. */
export interface Library {
  categories: Category[];
  read(category: Category): QuestionLine[];
  /** What a category holds, where that is known without reading it. */
  counts?(category: Category): Counts | undefined;
}

/** The questions under `content/`. Only the list of categories is read at once. */
export function shippedLibrary(): Library {
  return {
    categories: ["generated_categories.jsonl", "categories.jsonl", "listening/categories.jsonl"]
      .flatMap((path) => readContent(path, categorySchema)),
    read: ({ id }) =>
      GENERATORS[id]?.() ?? STREAMED[id]?.().map(({ line }) => line) ??
        readContent(`questions/${id}.jsonl`, questionLineSchema),
  };
}

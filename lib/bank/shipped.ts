import { readContent } from "@/lib/platform/content.ts";
import { type Category, categorySchema } from "./category.ts";
import { CHILD_CATEGORIES } from "./children/categories.ts";
import { childQuestions } from "./children/mod.ts";
import { GENERATORS } from "./generated/mod.ts";
import { questionLineSchema } from "./question.ts";
import { STREAMED } from "./streamed.ts";
import type { Counts, ShelfLine } from "./shelf.ts";

/** Where a bank's fixed questions come from. */
export interface Library {
  /** The categories for 13 and over. */
  categories: Category[];
  childCategories?: Category[];
  read(category: Category): ShelfLine[];
  /** What a category holds, where that is known without reading it. */
  counts?(category: Category): Counts | undefined;
}

/** The questions under `content/`. Only the list of categories is read at once. */
export function shippedLibrary(): Library {
  return {
    categories: ["generated_categories.jsonl", "categories.jsonl", "listening/categories.jsonl"]
      .flatMap((path) => readContent(path, categorySchema)),
    childCategories: CHILD_CATEGORIES,
    read: ({ id, audience }) =>
      audience
        ? childQuestions(id)
        : GENERATORS[id]?.() ?? STREAMED[id]?.().map(({ line }) => line) ??
          readContent(`questions/${id}.jsonl`, questionLineSchema),
  };
}

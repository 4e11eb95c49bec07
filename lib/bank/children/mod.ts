import { questionLineSchema } from "@/lib/bank/question.ts";
import type { ShelfLine } from "@/lib/bank/shelf.ts";
import { readContent } from "@/lib/platform/content.ts";

/** The questions of a children's category. */
export function childQuestions(category: string): ShelfLine[] {
  return readContent(`children/${category}.jsonl`, questionLineSchema);
}

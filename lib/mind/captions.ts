import { z } from "zod";
import { readContent } from "@/lib/platform/content.ts";
import { memoByKey } from "@/lib/platform/memo.ts";
import { sizeOf } from "./dots/level.ts";
import type { MindId } from "./game.ts";
import { paperOf } from "./paper/issues.ts";

const FROM_LEVEL = {
  words: z.object({ meaning: z.array(z.string()) }).transform(({ meaning }) => meaning[0]),
  search: z.object({ theme: z.array(z.string()) }).transform(({ theme }) => theme[0]),
};

const captionsIn = memoByKey((id: keyof typeof FROM_LEVEL) =>
  readContent(`mind/${id}.jsonl`, FROM_LEVEL[id])
);

const CAPTIONS: Partial<Record<MindId, (level: number) => string | undefined>> = {
  dots: (level) => `${sizeOf(level)}×${sizeOf(level)}`,
  words: (level) => captionsIn("words")[level - 1],
  search: (level) => captionsIn("search")[level - 1],
  paper: (issue) => paperOf(issue).theme[0],
};

/** A few words that tell a level from its neighbours in the staff's list. */
export function captionOf(id: MindId, level: number): string {
  return CAPTIONS[id]?.(level) ?? "";
}

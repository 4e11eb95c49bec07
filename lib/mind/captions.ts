import { z } from "zod";
import { inLang, type Lang, type Trio } from "@/lib/i18n/lang.ts";
import { readContent } from "@/lib/platform/content.ts";
import { at } from "@/lib/platform/list.ts";
import { memoByKey } from "@/lib/platform/memo.ts";
import { sizeOf } from "./dots/level.ts";
import type { MindId } from "./game.ts";
import { paperOf } from "./paper/issues.ts";

const trio = z.tuple([z.string(), z.string(), z.string()]);

const FROM_LEVEL = {
  // The word that a board explains is Arabic for every reader.
  words: z.object({ meaning: trio }).transform(({ meaning: [word] }) =>
    [word, word, word] as const
  ),
  search: z.object({ theme: trio }).transform(({ theme }) => theme),
};

const captionsIn = memoByKey((id: keyof typeof FROM_LEVEL) =>
  readContent<Trio>(`mind/${id}.jsonl`, FROM_LEVEL[id])
);

/** A few words that tell a level from its neighbours in the staff's list. */
export function captionOf(id: MindId, level: number, lang: Lang): string {
  if (id === "words" || id === "search") return inLang(at(captionsIn(id), level - 1), lang);
  return id === "paper" ? inLang(paperOf(level).theme, lang) : `${sizeOf(level)}×${sizeOf(level)}`;
}

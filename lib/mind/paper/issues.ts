import { z } from "zod";
import { DAY } from "@/lib/platform/clock.ts";
import { readContent } from "@/lib/platform/content.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { memoByKey } from "@/lib/platform/memo.ts";
import type { Settings } from "@/lib/platform/settings.ts";
import { readList, readThemes } from "../arabic/lists.ts";
import type { Paper } from "./compose.ts";
import { composeIssue } from "./edition.ts";
import type { Sheet } from "./rules.ts";

const FIRST_DAY = Date.parse("2026-10-29");

const printedSchema = z.object({
  theme: z.tuple([z.string(), z.string(), z.string()]),
  columns: z.int(),
  letters: z.string(),
  words: z.array(z.string()),
  saying: z.string(),
});

let printed: Paper[] | undefined;

export function issueAt(now: number, settings: Settings): number {
  return Math.max(1, 1 + (Date.parse(dayOf(now, settings)) - FIRST_DAY) / DAY);
}

export function dayOfIssue(issue: number): string {
  return new Date(FIRST_DAY + (issue - 1) * DAY).toISOString().slice(0, 10);
}

/** After the last printed issue, each is composed from its number, alike on every server. */
export const paperOf = memoByKey((issue: number): Paper => {
  printed ??= readContent("mind/paper.jsonl", printedSchema);
  return printed[issue - 1] ?? composeIssue(issue, readList("sayings"), readThemes());
});

export function sheetOf(issue: number): Sheet {
  const { saying, ...puzzle } = paperOf(issue);
  return { ...puzzle, issue, lengths: saying.split(" ").map((word) => word.length) };
}

import type { Shelf } from "@/lib/bank/shelf.ts";
import { type Subject, SUBJECTS } from "@/lib/bank/taxonomy.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { sum } from "@/lib/platform/list.ts";

const SUBJECT_TARGET = 5000;
const CHILDREN_TARGET = 16_000;
export const BANK_TARGET = SUBJECTS.length * SUBJECT_TARGET + CHILDREN_TARGET;

export interface Share {
  part: Subject | "children";
  count: number;
  target: number;
}

/** The playable questions in a language. It asks only for counts, which the build's tally holds. */
export function coverageOf(shelves: readonly Shelf[], lang: Lang): Share[] {
  const byPart = Map.groupBy(
    shelves,
    ({ category }) => category.audience ? "children" : category.subject,
  );
  return [...SUBJECTS, "children" as const].map((part) => ({
    part,
    count: sum(byPart.get(part)?.map((shelf) => shelf.count(lang)) ?? []),
    target: part === "children" ? CHILDREN_TARGET : SUBJECT_TARGET,
  }));
}

/** What counts towards the whole target: a full subject makes up for no other. */
export function towardsTarget(shares: readonly Share[]): number {
  return sum(shares.map(({ count, target }) => Math.min(count, target)));
}

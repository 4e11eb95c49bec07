import type { Shelf } from "@/lib/bank/shelf.ts";
import { type Subject, SUBJECTS } from "@/lib/bank/taxonomy.ts";
import type { Lang } from "@/lib/i18n/lang.ts";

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
  return [...SUBJECTS, "children" as const].map((part) => ({
    part,
    count: shelves
      .filter(({ category }) => (category.audience ? "children" : category.subject) === part)
      .reduce((sum, shelf) => sum + shelf.count(lang), 0),
    target: part === "children" ? CHILDREN_TARGET : SUBJECT_TARGET,
  }));
}

/** What counts towards the whole target: a full subject makes up for no other. */
export function towardsTarget(shares: readonly Share[]): number {
  return shares.reduce((sum, { count, target }) => sum + Math.min(count, target), 0);
}

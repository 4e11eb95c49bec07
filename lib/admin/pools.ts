// The pools that solo play draws from: one for each language, subject and difficulty.
import { z } from "zod";
import { type Shelf, suitsAnyone } from "@/lib/bank/shelf.ts";
import { DIFFICULTIES, type Difficulty, type Subject, SUBJECTS } from "@/lib/bank/taxonomy.ts";
import { factsIn } from "@/lib/bank/windows/mix.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { type Metric, type PeriodCounts, totalOf } from "@/lib/site/counts.ts";

/** A pool with fewer facts than this is thin. */
export const THIN_POOL = 20;

const borrowedSchema = z.tuple([
  z.literal("borrowed"),
  z.enum(LANGS),
  z.enum(SUBJECTS),
  z.enum(DIFFICULTIES),
]);

export interface SubjectPools {
  subject: Subject;
  /** The facts of each difficulty, the easiest first. */
  sizes: number[];
}

/** Reads every category that solo play draws from. Questions of one fact count once, as they lock. */
export function poolSizes(shelves: readonly Shelf[], lang: Lang): SubjectPools[] {
  const bySubject = Map.groupBy(shelves.filter(suitsAnyone), ({ category }) => category.subject);
  return SUBJECTS.map((subject) => ({
    subject,
    sizes: DIFFICULTIES.map((difficulty) =>
      new Set(bySubject.get(subject)?.flatMap((shelf) => factsIn(shelf, lang, difficulty))).size
    ),
  }));
}

export interface DryPool {
  lang: Lang;
  subject: Subject;
  difficulty: Difficulty;
  times: number;
}

/** The pools that had to show a locked question on these days, the driest first. */
export function dryPools(days: readonly PeriodCounts[]): DryPool[] {
  const metrics = new Set(days.flatMap(({ counts }) => [...counts.keys()]));
  return [...metrics].flatMap((metric) => {
    const { data } = borrowedSchema.safeParse(metric.split(":"));
    if (!data) return [];
    const [, lang, subject, difficulty] = data;
    return [{ lang, subject, difficulty, times: totalOf(days, metric as Metric) }];
  }).sort((a, b) => b.times - a.times);
}

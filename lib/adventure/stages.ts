import { z } from "zod";
import rows from "@/content/stages.json" with { type: "json" };
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";

const stageSchema = z.strictObject({
  stage: z.int().positive(),
  questions: z.int().positive(),
  difficulty: z.enum(DIFFICULTIES),
  /** Paid at its first finish. */
  hearts: z.number().multipleOf(0.5),
});

export type Stage = z.infer<typeof stageSchema>;

export const STAGES: readonly Stage[] = z.array(stageSchema).parse(rows);

export const MOST_STARS = 3;

/** The least share of right answers, in percent, for each number of stars, and what they pay. */
export const STARS = [
  { stars: 3, percent: 90, achievement: 6 },
  { stars: 2, percent: 70, achievement: 3 },
] as const;

export function starsFor(right: number, questions: number): number {
  return STARS.find(({ percent }) => 100 * right >= percent * questions)?.stars ?? 1;
}

export function achievementFor(stars: number): number {
  return STARS.find((row) => row.stars === stars)?.achievement ?? 0;
}

/** The stage that a part of an address names. */
export function stageNamed(table: readonly Stage[], text: string | undefined): Stage | undefined {
  return table.find(({ stage }) => String(stage) === text);
}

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

/** The stage that a part of an address names. */
export function stageNamed(table: readonly Stage[], text: string | undefined): Stage | undefined {
  return table.find(({ stage }) => String(stage) === text);
}

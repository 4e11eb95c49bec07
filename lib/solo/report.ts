import { z } from "zod";
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { REASONS } from "@/lib/reports/reasons.ts";
import { aboutPrompt, fileReport } from "@/lib/reports/reports.ts";
import { aimSchema } from "./action.ts";
import { load } from "./engine.ts";
import type { Mode } from "./mode.ts";
import { isAimedAt } from "./moves.ts";

export const reportSchema = aimSchema.extend({
  type: z.literal("report"),
  reason: z.enum(REASONS),
});

/** Reports the question whose answer is on a player's screen, and no other. */
export async function reportQuestion<Progress>(
  services: BankServices,
  { lang, ...sender }: { player: string; address: string; lang: Lang },
  mode: Mode<Progress>,
  { reason, ...aim }: z.infer<typeof reportSchema>,
): Promise<Refusal | undefined> {
  const { attempt } = await load(services, sender.player, mode);
  if (!isAimedAt(attempt, aim) || attempt.step.phase !== "reveal") return refuse("wrong_phase");
  const { prompt } = attempt.step.open;
  return fileReport(services, sender, aboutPrompt(prompt, lang, reason));
}

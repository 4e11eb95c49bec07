import { z } from "zod";
import type { BankServices } from "@/lib/bank/bank.ts";
import { wordingFor } from "@/lib/bank/prompt.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { REASONS } from "@/lib/reports/reasons.ts";
import { fileReport } from "@/lib/reports/reports.ts";
import { seatAt, sideOf } from "./duel.ts";
import { readDuel } from "./engine.ts";
import { aimSchema } from "./play.ts";

export const reportSchema = aimSchema.extend({
  type: z.literal("report"),
  reason: z.enum(REASONS),
});

/** Reports a question that the sender has answered in this duel, and no other. */
export async function reportQuestion(
  services: BankServices,
  id: string,
  { lang, ...sender }: { player: string; address: string; lang: Lang },
  { turn, reason }: z.infer<typeof reportSchema>,
): Promise<Refusal | undefined> {
  const match = await readDuel(services, id);
  if (match instanceof Refusal) return match;
  const side = sideOf(match.duel, sender.player);
  const prompt = match.cards[turn]?.prompt;
  if (side === null || !prompt || !seatAt(match.duel, side).answers[turn]) {
    return refuse("wrong_phase");
  }
  const about = { question: prompt.id, category: prompt.category, reason };
  return fileReport(services, sender, { ...about, lang: wordingFor(prompt, lang).lang });
}

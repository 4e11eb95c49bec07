import { z } from "zod";
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { REASONS } from "@/lib/reports/reasons.ts";
import { aboutPrompt, fileReport } from "@/lib/reports/reports.ts";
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
  return fileReport(services, sender, aboutPrompt(prompt, lang, reason));
}

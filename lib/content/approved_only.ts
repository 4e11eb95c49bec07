import { audit } from "@/lib/audit/audit.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import { type Counts, countsOf } from "@/lib/bank/shelf.ts";
import { isApproved } from "@/lib/bank/question.ts";
import { keys } from "@/lib/bank/store.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { everyQuestion } from "./whole_bank.ts";

/** How many questions can be played in each language, and how many of them a person approved. */
export async function approvalCounts(
  { bank }: BankServices,
): Promise<{ playable: Counts; approved: Counts }> {
  const questions = await everyQuestion(bank);
  return { playable: countsOf(questions), approved: countsOf(questions.filter(isApproved)) };
}

/** Limits play to approved questions, or lifts the limit. */
export async function setApprovedOnly(
  { kv, clock }: BankServices,
  actor: string,
  approvedOnly: boolean,
): Promise<void> {
  await retrying(async () => {
    const stored = await kv.get<boolean>(keys.approvedOnly());
    if (Boolean(stored.value) === approvedOnly) return true;
    const commit = kv.atomic().check(stored).set(stored.key, approvedOnly);
    const change = { before: { approvedOnly: !approvedOnly }, after: { approvedOnly } };
    const act = { actor, act: "approved_only_set", target: null, ...change, result: "done" };
    return (await audit(commit, act, clock.now()).commit()).ok || CONFLICT;
  });
}

import { type Act, audit } from "@/lib/audit/audit.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import { publish } from "@/lib/bank/publish.ts";
import type { ShelfLine } from "@/lib/bank/shelf.ts";
import type { Difficulty } from "@/lib/bank/taxonomy.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { planPosting } from "@/lib/ledger/ledger.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { fold, tidy } from "@/lib/text/fold.ts";
import { checkDraft, type Draft } from "./draft.ts";
import { refuseDuplicate } from "./duplicates.ts";
import { MAX_REASON, REWARD_COINS } from "./limits.ts";
import { findWaiting, type Waiting } from "./queue.ts";
import { dequeue, type Submission } from "./submission.ts";

type Approval = { verdict: "approve"; difficulty: Difficulty; edit?: Draft };
export type Decision = Approval | { verdict: "reject"; reason: string };

/** What a decision makes of a submission, and what the log says of it. */
interface Outcome extends Pick<Act, "before" | "after"> {
  submission: Submission;
}

export function lineOf(
  id: string,
  author: string,
  draft: Draft,
  difficulty: Difficulty,
): ShelfLine {
  const { lang, text, answer, wrong, source } = draft;
  const filing = { id, fact: id, difficulty, author, origin: "player", approved: true } as const;
  return { ...filing, ...source && { source }, [lang]: { text, answer, wrong } };
}

async function approve(
  services: BankServices,
  commit: Deno.AtomicOperation,
  { author, entry: { value: sent } }: Waiting,
  { difficulty, edit }: Approval,
): Promise<Outcome | Refusal> {
  const checked = await checkDraft(services.bank, edit ?? sent.draft);
  if (checked instanceof Refusal) return checked;
  const { draft, category } = checked;
  const duplicate = await refuseDuplicate(services, commit, draft, sent.id);
  if (duplicate) return duplicate;
  const pay = await planPosting(services, {
    player: author,
    event: `factory:${sent.id}`,
    changes: { coins: REWARD_COINS },
  });
  if (typeof pay === "string") return refuse("submission_decided");
  pay.apply(commit);
  await publish(services.kv, commit, category, lineOf(sent.id, author, draft, difficulty));
  const isEdited = JSON.stringify(draft) !== JSON.stringify(sent.draft);
  return {
    submission: { ...sent, draft, state: "approved", isEdited },
    before: { state: sent.state, ...isEdited && sent.draft },
    after: { state: "approved", ...draft, difficulty, coins: REWARD_COINS },
  };
}

/** The log outlives the author's account, so it gets the reason and not the rejected text. */
function reject(sent: Submission, typed: string): Outcome | Refusal {
  const reason = tidy(typed);
  if (!fold(reason) || reason.length > MAX_REASON) {
    return refuse("bad_rejection", { field: "reason", max: MAX_REASON });
  }
  const after = { state: "rejected", reason } as const;
  return { submission: { ...sent, ...after }, before: { state: sent.state }, after };
}

/** One commit holds the new state, the audit entry and, on approval, the question and the pay. */
export function decide(
  services: BankServices,
  reviewer: string,
  id: string,
  decision: Decision,
  join?: (commit: Deno.AtomicOperation) => void,
): Promise<Refusal | null> {
  const { kv, clock } = services;
  return retrying<Refusal | null>(async () => {
    const waiting = await findWaiting(kv, id);
    if (!waiting) return refuse("submission_decided");
    if (waiting.author === reviewer) return refuse("own_submission");
    const { entry } = waiting;
    const commit = kv.atomic().check(entry);
    const outcome = decision.verdict === "approve"
      ? await approve(services, commit, waiting, decision)
      : reject(entry.value, decision.reason);
    if (outcome instanceof Refusal) {
      // Another reviewer's approval, landing just now, looks like a duplicate in the bank.
      return await findWaiting(kv, id) ? outcome : refuse("submission_decided");
    }
    const { submission, before, after } = outcome;
    dequeue(commit.set(entry.key, submission), entry.value);
    join?.(commit);
    const act = `question_${submission.state}`;
    audit(commit, { actor: reviewer, act, target: id, before, after, result: "done" }, clock.now());
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

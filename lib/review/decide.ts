// A reviewer's decision on an item. Whatever it settles joins one commit with its audit entry.
import { z } from "zod";
import { audit } from "@/lib/audit/audit.ts";
import { clearDoubt, trust } from "@/lib/bank/answers/doubts.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Question } from "@/lib/bank/question.ts";
import { rememberDecision } from "@/lib/bank/similar/similar.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { changeQuestion, type Staffer } from "@/lib/content/change.ts";
import { isPublished } from "@/lib/content/content.ts";
import { asksAnew } from "@/lib/content/differences.ts";
import { isHigh, type Likeness, likenessesOf } from "@/lib/content/likeness.ts";
import type { Step } from "@/lib/content/steps.ts";
import { readDraft } from "@/lib/factory/draft.ts";
import { decide, type Decision, lineOf } from "@/lib/factory/review.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { dropReports } from "@/lib/reports/reports.ts";
import { tidy } from "@/lib/text/fold.ts";
import { claim, release } from "./claims.ts";
import { isInReview, type Item } from "./queue.ts";

const VERDICTS = ["approve", "reject", "keep", "level", "withdraw"] as const;

const rulingSchema = z.object({
  verdict: z.enum(VERDICTS),
  revision: z.coerce.number().int().catch(0),
  difficulty: z.enum(DIFFICULTIES).optional(),
  reason: z.string().catch(""),
  /** The near questions that were on the screen: approving says that this is none of them. */
  distinct: z.array(z.string()),
  /** The near question that this one repeats. */
  same: z.string().optional(),
});

export type Ruling = z.infer<typeof rulingSchema> & { edit?: ReturnType<typeof readDraft> };
type Reviewer = Staffer & { id: string };
type Join = (commit: Deno.AtomicOperation) => void;

/** An approval that comes with a question's fields is an edit. */
export function readRuling(fields: URLSearchParams, usualLang: Lang): Ruling | Refusal {
  const given = { ...Object.fromEntries(fields), distinct: fields.getAll("distinct") };
  const { data } = rulingSchema.safeParse(given);
  if (!data) return refuse("bad_request");
  return fields.has("text") ? { ...data, edit: readDraft(fields, usualLang) } : data;
}

/** The questions near an item's new wording. What is in play as it is has none to answer for. */
export async function nearTo(
  services: BankServices,
  { id, question, sent, content }: Item,
  edit?: Ruling["edit"],
): Promise<Likeness[]> {
  if (question && isPublished(question) && !asksAnew(question, content)) return [];
  const judged = sent && edit ? lineOf(id, sent.author, edit, content.difficulty) : content;
  return await likenessesOf(services, question ?? { id }, judged);
}

function decideSubmission(
  services: BankServices,
  reviewer: string,
  id: string,
  { verdict, difficulty, edit, reason }: Ruling,
  join: Join,
): Promise<Refusal | null> | Refusal {
  const decision: Decision | null = verdict === "approve" && difficulty
    ? { verdict, difficulty, edit }
    : verdict === "reject"
    ? { verdict, reason }
    : null;
  return decision ? decide(services, reviewer, id, decision, join) : refuse("bad_request");
}

async function keep(
  { kv, clock }: BankServices,
  actor: string,
  { id, reports, doubt }: Item,
  question: Question,
): Promise<null> {
  const commit = dropReports(kv.atomic(), reports);
  if (doubt) trust(commit, question);
  const after = { category: question.category };
  const before = { ...after, reports: reports.length, ...doubt && { doubt: doubt.kind } };
  const act = { actor, act: "question_kept", target: id, before, after, result: "done" };
  await audit(commit, act, clock.now()).commit();
  return null;
}

function stepFor(item: Item, { verdict, difficulty, reason }: Ruling): Step | null {
  if (verdict === "approve") return isInReview(item) ? { type: "approve" } : null;
  if (verdict === "reject") return { type: "return", note: tidy(reason) };
  if (verdict === "withdraw") return { type: "withdraw" };
  return difficulty ? { type: "level", difficulty } : null;
}

async function decideQuestion(
  services: BankServices,
  reviewer: Reviewer,
  item: Item,
  question: Question,
  ruling: Ruling,
  remember: Join,
): Promise<Refusal | null> {
  const { verdict, revision } = ruling;
  if (revision !== (question.revision ?? 0)) return refuse("question_changed");
  if (verdict === "keep") return keep(services, reviewer.id, item, question);
  const step = stepFor(item, ruling);
  if (!step) return refuse("bad_request");
  // A new level, or a change that is sent back, answers no complaint about what is in play.
  const settles = verdict !== "level" && !(verdict === "reject" && isInReview(item));
  const join: Join = (commit) => {
    remember(commit);
    if (settles) clearDoubt(dropReports(commit, item.reports), question);
  };
  const order = { category: question.category, id: item.id, revision, step, join };
  const changed = await changeQuestion(services, reviewer, order);
  return changed instanceof Refusal ? changed : null;
}

export async function decideItem(
  services: BankServices,
  reviewer: Reviewer,
  item: Item,
  ruling: Ruling,
): Promise<Refusal | null> {
  const { id, question, sent } = item;
  if (sent?.author === reviewer.id) return refuse("own_submission");
  if (!await claim(services, reviewer.id, id)) return refuse("review_claimed");
  const isApproval = ruling.verdict === "approve";
  const near = isApproval || ruling.same ? await nearTo(services, item, ruling.edit) : [];
  const wasSeen = (one: Likeness): boolean => ruling.distinct.includes(one.question.id);
  if (isApproval && near.some((one) => isHigh(one) && !wasSeen(one))) {
    return refuse("looks_duplicated");
  }
  const remember: Join = (commit) => {
    for (const one of near) {
      const other = one.question.id;
      if (isApproval && wasSeen(one)) rememberDecision(commit, id, other, "distinct");
      if (!isApproval && other === ruling.same) rememberDecision(commit, id, other, "same");
    }
  };
  const refusal = question
    ? await decideQuestion(services, reviewer, item, question, ruling, remember)
    : await decideSubmission(services, reviewer.id, id, ruling, remember);
  if (!refusal) await release(services, reviewer.id, id);
  return refusal;
}

// Stores a step: the question, its version and its audit entry, in one commit.
import { audit } from "@/lib/audit/audit.ts";
import { clearDoubt } from "@/lib/bank/answers/doubts.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Category } from "@/lib/bank/category.ts";
import { type Content, isApproved, type Question } from "@/lib/bank/question.ts";
import { questionOn, type ShelfLine } from "@/lib/bank/shelf.ts";
import { isOwnId, placeOf } from "@/lib/bank/stored.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { type Ref, stateOf, workingContent } from "./content.ts";
import { differences, sideOf } from "./differences.ts";
import { shelve, type Slot, slotIn } from "./shelving.ts";
import { type Powers, type Stage, type Step, takeStep } from "./steps.ts";
import { keepVersion } from "./versions.ts";

export interface Staffer extends Powers {
  /** `null` for the server itself. */
  id: string | null;
}

export interface Order extends Ref {
  step: Step;
  /** The revision that was on the screen. Any other refuses the step. */
  revision: number;
  /** Adds to the commit. It is called again on each try. */
  join?(commit: Deno.AtomicOperation): void;
}

interface Found extends Slot {
  question: Question | null;
}

const ACTS = {
  save: "question_saved",
  level: "question_levelled",
  move: "question_moved",
  submit: "question_submitted",
  approve: "question_published",
  return: "question_returned",
  discard: "question_change_discarded",
  withdraw: "question_withdrawn",
  reinstate: "question_reinstated",
  lose_picture: "question_picture_expired",
  scored_only: "question_marked",
  any_play: "question_marked",
} as const satisfies Record<Step["type"], string>;

/** Reads two keys and no shelf, so a run of changes does not reload a category after each. */
async function look({ kv, bank }: BankServices, ref: Ref): Promise<Found | null> {
  if (!/^[a-z0-9-]{1,80}$/.test(ref.category) || !/^[\w-]{1,200}$/.test(ref.id)) return null;
  if (isOwnId(ref.category)) return null;
  const { category: home, shelf, line } = await placeOf(kv, ref.category, ref.id);
  const shipped = bank.asShipped(home);
  const category = shipped?.category ?? shelf.value?.category;
  if (!category) return null;
  const question = line.value
    ? questionOn(category, { origin: "imported", ...line.value })
    : shipped?.find(ref.id) ?? null;
  return { category, question, shelf, line };
}

/** A question of the shared bank, in any state. */
export async function findQuestion(
  services: BankServices,
  ref: Ref,
): Promise<{ question: Question; category: Category } | null> {
  const found = await look(services, ref);
  return found?.question ? { question: found.question, category: found.category } : null;
}

function standing(question: Question): object {
  const { category, scoredOnly, note } = question;
  const marks = { ...scoredOnly && { scoredOnly }, ...note && { note } };
  return { category, state: stateOf(question), approved: isApproved(question), ...marks };
}

async function store(
  services: BankServices,
  actor: string | null,
  { question: old, ...slot }: Found,
  next: Question,
  { step, join }: Pick<Order, "step" | "join">,
): Promise<Question | typeof CONFLICT> {
  const { kv, clock } = services;
  const now = clock.now();
  const { category: _, ...stored } = { ...next, changedAt: now };
  const commit = kv.atomic();
  if (step.type === "move") {
    shelve(services, commit, slot, { id: next.id, movedTo: step.to.id });
    shelve(services, commit, await slotIn(kv, step.to, next.id), stored);
  } else shelve(services, commit, slot, stored);
  if (old && !old.revision) keepVersion(commit, old, { step: "original", by: null, at: null });
  keepVersion(commit, next, { step: step.type, by: actor, at: now });
  const isSameInPlay = old?.version === next.version && old?.difficulty === next.difficulty;
  if (!isSameInPlay || next.review === "withdrawn") clearDoubt(commit, next);
  const from = step.type === "approve" ? old : old && workingContent(old);
  const changed = differences(from, workingContent(next));
  audit(commit, {
    actor,
    act: old ? ACTS[step.type] : "question_created",
    target: next.id,
    before: old ? { ...standing(old), ...sideOf(changed, "before") } : undefined,
    after: { ...standing(next), ...sideOf(changed, "after") },
    result: "done",
  }, now);
  join?.(commit);
  return (await commit.commit()).ok ? next : CONFLICT;
}

export function changeQuestion(
  services: BankServices,
  staffer: Staffer,
  order: Order,
): Promise<Question | Refusal> {
  return retrying<Question | Refusal>(async () => {
    const found = await look(services, order);
    if (!found?.question) return refuse("not_found");
    const next = takeStep(found.question, order.step, staffer);
    if (next instanceof Refusal && next.code === "not_allowed") return next;
    if ((found.question.revision ?? 0) !== order.revision) return refuse("question_changed");
    return next instanceof Refusal ? next : await store(services, staffer.id, found, next, order);
  });
}

/** The id comes with the empty form, so a form that is sent twice makes one question. */
export function createQuestion(
  services: BankServices,
  staffer: Staffer,
  { content, to, ...ref }: Ref & { content: Content; to: Stage },
): Promise<Question | Refusal> {
  return retrying<Question | Refusal>(async () => {
    const found = await look(services, ref);
    if (!found) return refuse("bad_draft_category", { field: "category" });
    if (found.question) return refuse("question_changed");
    const line: ShelfLine = { ...content, id: ref.id, origin: "staff", review: "draft" };
    const step: Step = { type: "save", content, to };
    const next = takeStep(questionOn(found.category, line), step, staffer);
    return next instanceof Refusal
      ? next
      : await store(services, staffer.id, found, next, { step });
  });
}

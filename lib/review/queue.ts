// One queue, one item a question, whatever brought it there.
import { doubted } from "@/lib/bank/answers/doubts.ts";
import type { Doubt } from "@/lib/bank/answers/verdict.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Category } from "@/lib/bank/category.ts";
import { USUAL_DIFFICULTY } from "@/lib/bank/import/difficulty.ts";
import type { Content, Question } from "@/lib/bank/question.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { findQuestion } from "@/lib/content/change.ts";
import { langsOf, stateOf, workingContent } from "@/lib/content/content.ts";
import { allWaiting } from "@/lib/factory/queue.ts";
import { lineOf } from "@/lib/factory/review.ts";
import type { Submission } from "@/lib/factory/submission.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { dropReports, openReports, type StoredReport } from "@/lib/reports/reports.ts";

export interface Item {
  id: string;
  category?: Category;
  /** What is to be judged. */
  content: Content;
  /** The languages in which something waits. */
  langs: Lang[];
  since: number;
  /** One of these two is set. */
  question?: Question;
  sent?: { author: string; submission: Submission };
  reports: StoredReport[];
  doubt?: Doubt;
}

const inReviewOn = memoByObject((shelf: Shelf) =>
  shelf.questions.filter((question) => stateOf(question) === "review")
);

export function isInReview({ question }: Item): boolean {
  return question !== undefined && stateOf(question) === "review";
}

/** What may be wrong in play comes before what is not in play yet. */
function urgencyOf({ doubt, reports }: Item): number {
  if (doubt?.kind === "key") return 3;
  return reports.length > 0 ? 2 : doubt ? 1 : 0;
}

function byUrgency(a: Item, b: Item): number {
  return urgencyOf(b) - urgencyOf(a) || b.reports.length - a.reports.length ||
    a.since - b.since || (a.id < b.id ? -1 : 1);
}

export async function reviewQueue(services: BankServices): Promise<Item[]> {
  const { kv, bank } = services;
  const [every, waiting, reports, doubts] = await Promise.all([
    bank.everyShelf(),
    allWaiting(kv),
    openReports(kv),
    doubted(kv),
  ]);
  const shelves = new Map(every.map((shelf) => [shelf.category.id, shelf]));
  const items = new Map<string, Item>();

  function enter(question: Question, since: number, langs: Lang[], more?: Partial<Item>): void {
    const { id } = question;
    const known = items.get(id);
    items.set(id, {
      id,
      category: shelves.get(question.category)?.category,
      content: stateOf(question) === "review" ? workingContent(question) : question,
      question,
      reports: [],
      ...known,
      ...more,
      langs: [...new Set([...known?.langs ?? [], ...langs])],
      since: Math.min(known?.since ?? since, since),
    });
  }
  async function inBank(category: string, id: string): Promise<Question | undefined> {
    // One that is not on its shelf may have been moved.
    const question = shelves.get(category)?.find(id) ??
      (await findQuestion(services, { category, id }))?.question;
    return question?.review === "withdrawn" ? undefined : question;
  }

  for (const question of every.flatMap(inReviewOn)) {
    enter(question, question.changedAt ?? 0, langsOf(workingContent(question)));
  }
  for (const [id, group] of Map.groupBy(reports, ({ question }) => question)) {
    const question = await inBank(group[0]?.category ?? "", id);
    const since = Math.min(...group.map(({ at }) => at));
    if (question) enter(question, since, group.map(({ lang }) => lang), { reports: group });
    // Reports of what has left the bank would fill the part of the list that is read.
    else await dropReports(kv.atomic(), group).commit();
  }
  for (const { category, id, doubt, at } of doubts) {
    const question = await inBank(category, id);
    if (question) enter(question, at, langsOf(question), { doubt });
  }
  for (const { author, entry: { value: submission } } of waiting) {
    const { id, at, draft } = submission;
    items.set(id, {
      id,
      category: shelves.get(draft.category)?.category,
      content: lineOf(id, author, draft, USUAL_DIFFICULTY),
      langs: [draft.lang],
      since: at,
      sent: { author, submission },
      reports: [],
    });
  }
  return [...items.values()].sort(byUrgency);
}

export function inLanguage(items: Item[], lang?: Lang): Item[] {
  return lang ? items.filter(({ langs }) => langs.includes(lang)) : items;
}

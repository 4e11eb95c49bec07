// Finds the questions for the staff's list.
import { z } from "zod";
import { doubted, picksOn } from "@/lib/bank/answers/doubts.ts";
import type { Doubt, Picks } from "@/lib/bank/answers/verdict.ts";
import type { Bank, BankServices } from "@/lib/bank/bank.ts";
import { isApproved, ORIGINS, type Question, type State, STATES } from "@/lib/bank/question.ts";
import { searchBank } from "@/lib/bank/search/search.ts";
import { CHILD_BANDS, CHILD_SUBJECTS, DIFFICULTIES, SUBJECTS } from "@/lib/bank/taxonomy.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { isPublished, stateOf } from "./content.ts";
import { PAGE_SIZE } from "./limits.ts";

const MOST_SEARCHED = 200;

/** The values of each filter but the category, which has the bank's. */
export const FILTERS = {
  subject: [...SUBJECTS, ...CHILD_SUBJECTS],
  audience: ["adult", ...CHILD_BANDS],
  difficulty: DIFFICULTIES,
  origin: ORIGINS.filter((origin) => origin !== "host"),
  state: STATES,
  approved: ["yes", "no"],
  mark: ["doubted", "scored_only"],
} as const;

const oneOf = <Value extends string>(values: readonly Value[]): z.ZodType<Value | undefined> =>
  z.enum(values).optional().catch(undefined);

const filterSchema = z.object({
  q: z.string().catch("").transform((text) => text.slice(0, MOST_SEARCHED)),
  in: oneOf(LANGS),
  category: z.string().min(1).optional().catch(undefined),
  subject: oneOf(FILTERS.subject),
  audience: oneOf(FILTERS.audience),
  difficulty: oneOf(FILTERS.difficulty),
  origin: oneOf(FILTERS.origin),
  state: oneOf(FILTERS.state),
  approved: oneOf(FILTERS.approved),
  mark: oneOf(FILTERS.mark),
  page: z.coerce.number().int().min(1).catch(1),
});

export type Filter = z.infer<typeof filterSchema> & { in: Lang };

export interface Listed {
  question: Question;
  picks: Picks;
  doubt?: Doubt;
}

export function readFilter(query: URLSearchParams, usualLang: Lang): Filter {
  const filter = filterSchema.parse(Object.fromEntries(query));
  return { ...filter, in: filter.in ?? usualLang };
}

/** Withdrawn questions show only when they are asked for. */
function fits(filter: Filter, question: Question): boolean {
  const { state, approved, mark } = filter;
  const isInState = state === "published"
    ? isPublished(question)
    : state
    ? stateOf(question) === state
    : question.review !== "withdrawn";
  return isInState &&
    (["category", "subject", "audience", "difficulty", "origin"] as const)
      .every((field) => !filter[field] || filter[field] === question[field]) &&
    (!approved || isApproved(question) === (approved === "yes")) &&
    (mark !== "scored_only" || question.scoredOnly === true);
}

export async function allInState(bank: Bank, state: State): Promise<Question[]> {
  return (await bank.everyShelf()).flatMap(({ questions }) =>
    questions.filter((question) => stateOf(question) === state)
  );
}

/** Work that waits shows in every language, since the dashboard counts it so. */
async function matching(
  bank: Bank,
  filter: Filter,
  keep: (one: Question) => boolean,
): Promise<Question[]> {
  const { q: text, in: lang, state } = filter;
  if (!text && (state === "draft" || state === "review")) {
    return (await allInState(bank, state)).filter(keep);
  }
  return (await searchBank(bank, { text, lang, keep, offset: 0, limit: Infinity })).questions;
}

/** One page, with the doubted questions before all others. */
export async function listQuestions(
  { kv, bank }: BankServices,
  filter: Filter,
): Promise<{ rows: Listed[]; total: number }> {
  const doubts = new Map((await doubted(kv)).map(({ id, doubt }, rank) => [id, { doubt, rank }]));
  const rankOf = ({ id }: Question): number => doubts.get(id)?.rank ?? 0;
  const questions = await matching(
    bank,
    filter,
    (one) => fits(filter, one) && (filter.mark !== "doubted" || doubts.has(one.id)),
  );
  const first = questions.filter(({ id }) => doubts.has(id)).sort((a, b) => rankOf(a) - rankOf(b));
  const shown = first.concat(questions.filter(({ id }) => !doubts.has(id)))
    .slice((filter.page - 1) * PAGE_SIZE, filter.page * PAGE_SIZE);
  const rows = await Promise.all(shown.map(async (question) => ({
    question,
    picks: await picksOn(kv, question),
    doubt: doubts.get(question.id)?.doubt,
  })));
  return { rows, total: questions.length };
}

// Finds the questions for the staff's list.
import { z } from "zod";
import { doubted, doubtOn, picksOn } from "@/lib/bank/answers/doubts.ts";
import type { Doubt, Picks } from "@/lib/bank/answers/verdict.ts";
import type { Bank, BankServices } from "@/lib/bank/bank.ts";
import { isApproved, ORIGINS, type Question, type State, STATES } from "@/lib/bank/question.ts";
import { searchBank } from "@/lib/bank/search/search.ts";
import { CHILD_BANDS, CHILD_SUBJECTS, DIFFICULTIES, SUBJECTS } from "@/lib/bank/taxonomy.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { isPublished, stateOf } from "./content.ts";
import { everyQuestion } from "./whole_bank.ts";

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
  return (await everyQuestion(bank)).filter((question) => stateOf(question) === state);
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

/** The doubted questions come before all others. */
export async function listQuestions(
  { kv, bank }: BankServices,
  filter: Filter,
): Promise<Question[]> {
  const ranks = new Map((await doubted(kv)).map(({ id }, rank) => [id, rank]));
  const questions = await matching(
    bank,
    filter,
    (one) => fits(filter, one) && (filter.mark !== "doubted" || ranks.has(one.id)),
  );
  const rankOf = ({ id }: Question): number => ranks.get(id) ?? ranks.size;
  return questions.toSorted((a, b) => rankOf(a) - rankOf(b));
}

export async function withAnswers(kv: Deno.Kv, question: Question): Promise<Listed> {
  const [picks, doubt] = await Promise.all([picksOn(kv, question), doubtOn(kv, question)]);
  return { question, picks, doubt };
}

import { z } from "zod";
import { same } from "@/lib/bank/generated/phrase.ts";
import { readContent } from "@/lib/platform/content.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { hash32 } from "@/lib/text/hash.ts";
import type { ChildDraft, Choice } from "./draft.ts";
import { picture } from "./pictures.ts";

const trio = z.tuple([z.string().min(1), z.string().min(1), z.string().min(1)]);
const level = z.int().min(1).max(9);
/** A picture's name, a number, or words in the three languages. */
const term = z.union([z.string(), z.number(), trio]);
const phrasing = { id: z.string(), category: z.string(), text: trio, explanation: trio.optional() };

/** Asks for the one option that has a trait: a question for each of `yes`, against some of `no`. */
const traitSchema = z.strictObject({
  ...phrasing,
  level,
  yes: z.array(term),
  no: z.array(term).min(3),
});

/** Asks what goes with `{about}`. The other rows' answers, and `others`, are the wrong options. */
const relationSchema = z.strictObject({
  ...phrasing,
  rows: z.array(z.tuple([level, term, term])),
  others: z.array(term).optional(),
  /** Shows the picture of what is asked about. */
  pictured: z.boolean().optional(),
});

function choiceOf(value: z.infer<typeof term>): Choice {
  if (typeof value === "string") return picture(value);
  return { name: typeof value === "number" ? same(value) : value };
}

function shuffled(terms: z.infer<typeof term>[], ...seed: unknown[]): Choice[] {
  return seededRandom(hash32(JSON.stringify(seed))).shuffle(terms).map(choiceOf);
}

function traitDrafts(trait: z.infer<typeof traitSchema>): ChildDraft[] {
  return trait.yes.map((answer) => ({
    phrasing: trait,
    level: trait.level,
    answer: choiceOf(answer),
    rivals: shuffled(trait.no, trait.id, answer),
  }));
}

function relationDrafts(relation: z.infer<typeof relationSchema>): ChildDraft[] {
  const answers = [...relation.rows.map(([, , answer]) => answer), ...relation.others ?? []];
  return relation.rows.map(([level, about, answer]) => ({
    phrasing: relation,
    level,
    values: { about: choiceOf(about).name },
    prompt: relation.pictured && typeof about === "string" ? [picture(about)] : undefined,
    answer: choiceOf(answer),
    rivals: shuffled(answers, relation.id, about),
  }));
}

/** A category's questions from the tables in `content/facts/children/`. */
export function factDrafts(id: string): ChildDraft[] {
  const isOwn = ({ category }: { category: string }): boolean => category === id;
  return [
    ...readContent("facts/children/traits.jsonl", traitSchema).filter(isOwn).flatMap(traitDrafts),
    ...readContent("facts/children/relations.jsonl", relationSchema).filter(isOwn).flatMap(
      relationDrafts,
    ),
  ];
}

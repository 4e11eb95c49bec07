import type { Bank } from "@/lib/bank/bank.ts";
import type { Media, Question } from "@/lib/bank/question.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import type { Audience } from "@/lib/bank/taxonomy.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { getAll } from "@/lib/platform/kv.ts";
import { compare, read } from "./compare.ts";
import { keys } from "./store.ts";
import { preparedShelves, wordIndexOf, wordKeysOf } from "./word_index.ts";

/** A question to check, in one language. */
export interface Candidate {
  /** With it, the question is not its own match, and reviewers' decisions count. */
  id?: string;
  lang: Lang;
  text: string;
  answer?: string;
  fact?: string;
  media?: Media;
  /** Each age band has a bank of its own. */
  audience?: Audience;
}

export interface Match {
  question: Question;
  level: "high" | "medium";
}

export type Decision = "distinct" | "same";

/** Only so many of the questions with most words in common are compared in full. */
const MOST_COMPARED = 24;
const LEAST_SHARED_WORDS = 0.4;

function showsOf({ pictures, picture, audio, video, youtube }: Media = {}): string | undefined {
  const shown = [pictures?.memorise, pictures?.prompt, picture?.src, picture?.pin, audio, video];
  const options = pictures?.options?.toSorted();
  const parts = [...shown, options, youtube].filter(Boolean);
  return parts.length > 0 ? JSON.stringify(parts) : undefined;
}

/** The nearest first. Questions that declare the candidate's fact are its known siblings. */
export function matchesOn(shelves: Shelf[], candidate: Candidate): Match[] {
  const { id, lang, text, answer, fact, media, audience = "adult" } = candidate;
  const asked = read({ text, answer, shows: showsOf(media) });
  const words = wordKeysOf([...asked.gist.terms, ...asked.answerTerms]);
  return shelves
    .filter(({ category }) => (category.audience ?? "adult") === audience)
    // Every charade has one of a few texts.
    .filter(({ category }) => category.kind !== "charades")
    .flatMap((shelf) => wordIndexOf(shelf)(lang).near(words, LEAST_SHARED_WORDS))
    .filter(({ question }) => question.id !== id && question.fact !== fact)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_COMPARED)
    .flatMap(({ question }): Match[] => {
      const { text = "", answer } = question[lang] ?? {};
      const level = compare(asked, read({ text, answer, shows: showsOf(question.media) }));
      return level === "low" ? [] : [{ question, level }];
    })
    .sort((a, b) => Number(b.level === "high") - Number(a.level === "high"));
}

/** Leaves out the pairs that a reviewer has told apart, and raises those found to be one. */
export async function withDecisions(kv: Deno.Kv, id: string, matches: Match[]): Promise<Match[]> {
  const pairs = matches.map(({ question }) => keys.decision(id, question.id));
  const decisions = await getAll<Decision>(kv, pairs);
  return matches.flatMap((match, n): Match[] => {
    const decision = decisions[n]?.value;
    return decision === "distinct" ? [] : [decision ? { ...match, level: "high" } : match];
  });
}

/** The shared bank's questions that may be the same as this one, the nearest first. */
export async function similarTo(
  { kv, bank }: { kv: Deno.Kv; bank: Bank },
  candidate: Candidate,
): Promise<Match[]> {
  const matches = matchesOn(await preparedShelves(bank, candidate.lang), candidate);
  return candidate.id ? await withDecisions(kv, candidate.id, matches) : matches;
}

export function rememberDecision(
  commit: Deno.AtomicOperation,
  one: string,
  other: string,
  decision: Decision,
): void {
  commit.set(keys.decision(one, other), decision);
}

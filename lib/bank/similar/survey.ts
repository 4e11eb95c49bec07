import type { Question } from "@/lib/bank/question.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { type Match, matchesOn, withDecisions } from "./similar.ts";

export interface Suspect {
  level: Match["level"];
  lang: Lang;
  questions: [Question, Question];
}

/**
 * Each pair of near-duplicates once. Two generated questions are not compared, since templates
 * declare their own siblings.
 */
export async function* suspectsOn(
  shelves: Shelf[],
  { kv, langs = LANGS }: { kv?: Deno.Kv; langs?: readonly Lang[] },
): AsyncGenerator<Suspect> {
  const told = new Set<string>();
  for (const question of shelves.flatMap(({ questions }) => questions)) {
    if (question.origin === "facts" || question.origin === "procedural") continue;
    for (const lang of langs) {
      const wording = question[lang];
      if (!wording) continue;
      const found = matchesOn(shelves, { ...question, ...wording, lang });
      for (const match of kv ? await withDecisions(kv, question.id, found) : found) {
        const pair = [question.id, match.question.id].sort().join(" ");
        if (told.has(pair)) continue;
        told.add(pair);
        yield { level: match.level, lang, questions: [question, match.question] };
      }
    }
  }
}

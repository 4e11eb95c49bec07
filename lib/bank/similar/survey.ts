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
 * Each pair of near-duplicates once. A question from a template is compared with the written ones
 * alone, since a template gives each of its questions a fact of its own.
 */
export async function* suspectsOn(shelves: Shelf[], kv?: Deno.Kv): AsyncGenerator<Suspect> {
  const told = new Set<string>();
  for (const question of shelves.flatMap(({ questions }) => questions)) {
    if (question.origin === "facts" || question.origin === "procedural") continue;
    for (const lang of LANGS) {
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

import type { QuestionLine } from "@/lib/bank/question.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { USUAL_DIFFICULTY } from "./difficulty.ts";
import type { Entry } from "./row.ts";

/** One question's entries, each in another language. */
export type Translations<T> = [T, ...T[]];

/** Puts together the entries of an export that are one question in several languages. */
export function byQuestion<T extends Entry & { lang: Lang }>(entries: T[]): Translations<T>[] {
  const questions: Translations<T>[] = [];
  const byId = new Map<string, Translations<T>>();
  for (const entry of entries) {
    const key = `${entry.category}\n${entry.id}`;
    const known = entry.id ? byId.get(key) : undefined;
    if (known?.every(({ lang }) => lang !== entry.lang)) known.push(entry);
    else {
      const question: Translations<T> = [entry];
      questions.push(question);
      if (entry.id) byId.set(key, question);
    }
  }
  return questions;
}

export function lineOf(
  entries: Translations<Entry & { lang: Lang }>,
  id: string,
  fact = id,
): QuestionLine {
  const [{ difficulty = USUAL_DIFFICULTY, media = {}, needsPicture }] = entries;
  const line: QuestionLine = { id, fact, difficulty };
  if (Object.keys(media).length > 0) line.media = media;
  if (needsPicture) line.needsPicture = true;
  for (const { lang, text, answer, wrong, accepted = [], explanation } of entries) {
    line[lang] = {
      text,
      answer,
      wrong,
      ...accepted.length > 0 && { accepted },
      ...explanation && { explanation },
    };
  }
  return line;
}

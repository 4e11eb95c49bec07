import { LANGS } from "@/lib/i18n/lang.ts";
import type { Question } from "./question.ts";

/** A question as `bank export` writes it: one JSON line for each of its languages. None if withdrawn. */
export function exportLines(question: Question): string[] {
  if (question.review === "withdrawn") return [];
  const { id, category, subject, audience, difficulty, origin, fact, template, media = null } =
    question;
  return LANGS.flatMap((lang) => {
    const wording = question[lang];
    if (!wording) return [];
    const filing = { id, lang, category, subject, audience, difficulty, origin };
    const { needsPicture } = question;
    const review = question.review === "published" ? undefined : question.review;
    return [JSON.stringify({ ...filing, ...wording, media, fact, template, needsPicture, review })];
  });
}

import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import type { QuestionLine } from "./question.ts";

/** The language that a question is listed and edited in, of those that it has. */
export function firstLang(line: QuestionLine): Lang {
  return LANGS.find((lang) => line[lang]) ?? "ar";
}

/** A question's wordings alone, with no key for a language that it lacks. */
export function wordingsOf(line: QuestionLine): Pick<QuestionLine, Lang> {
  return Object.fromEntries(LANGS.map((lang) => [lang, line[lang]]).filter(([, one]) => one));
}

import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { type Prompt, promptOf } from "./prompt.ts";
import type { Question, QuestionLine } from "./question.ts";

export const WRONG_OPTIONS = 3;

export function hasOptions(line: QuestionLine, lang: Lang): boolean {
  return (line[lang]?.wrong.length ?? 0) >= WRONG_OPTIONS;
}

/** Keeps every language that has options, so that a player may switch mid-question. */
export function promptWithOptions(question: Question): Prompt {
  const lacking = LANGS.filter((lang) => !hasOptions(question, lang));
  return promptOf({ ...question, ...Object.fromEntries(lacking.map((lang) => [lang, undefined])) });
}

/** The languages in which a question can be put to phones: with four options, and no clip. */
export function langsWithOptions(line: QuestionLine): Lang[] {
  const { audio, video, youtube } = line.media ?? {};
  if (audio || video || youtube) return [];
  return LANGS.filter((lang) => hasOptions(line, lang));
}

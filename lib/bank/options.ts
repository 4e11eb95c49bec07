import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import type { QuestionLine } from "./question.ts";

export const WRONG_OPTIONS = 3;

/** The languages in which a question can be put to phones: with four options, and no clip. */
export function langsWithOptions(line: QuestionLine): Lang[] {
  const { audio, video, youtube } = line.media ?? {};
  if (audio || video || youtube) return [];
  return LANGS.filter((lang) => (line[lang]?.wrong.length ?? 0) >= WRONG_OPTIONS);
}

import type { Content, Question, State } from "@/lib/bank/question.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";

const FIELDS = [
  ...LANGS,
  "difficulty",
  "fact",
  "source",
  "tags",
  "keywords",
  "iq",
  "needsPicture",
  "media",
] as const satisfies readonly (keyof Content)[];

/** Names a question of the shared bank. */
export interface Ref {
  category: string;
  id: string;
}

/** What an editor can change, and nothing else. */
export function contentOf(source: Content): Content {
  const given = FIELDS.filter((field) => source[field] !== undefined);
  return Object.fromEntries(given.map((field) => [field, source[field]])) as Content;
}

/** The same question with other content. */
export function withContent(question: Question, content: Content): Question {
  const rest = { ...question };
  for (const field of FIELDS) delete rest[field];
  return { ...rest, ...contentOf(content) };
}

/** The newest content: a change that waits, or else the question's own. */
export function workingContent(question: Question): Content {
  return question.change?.content ?? contentOf(question);
}

export function isPublished({ review = "published" }: Question): boolean {
  return review === "published";
}

/** Where the newest content stands. A question can be in play while its change is a draft. */
export function stateOf({ change, review = "published" }: Question): State {
  return change?.state ?? review;
}

export function langsOf(content: Pick<Content, Lang>): Lang[] {
  return LANGS.filter((lang) => content[lang]);
}

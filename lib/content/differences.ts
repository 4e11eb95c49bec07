import type { Content } from "@/lib/bank/question.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";

const WORDING_FIELDS = ["text", "answer", "wrong", "accepted", "explanation"] as const;
const FILING_FIELDS = ["difficulty", "fact", "source", "tags", "keywords", "iq"] as const;

export type FieldName =
  | typeof WORDING_FIELDS[number]
  | typeof FILING_FIELDS[number]
  | "needsPicture"
  | "picture";

export interface Difference {
  field: FieldName;
  lang?: Lang;
  before: string;
  after: string;
}

function asText(value: string | string[] | undefined): string {
  return Array.isArray(value) ? value.join(" | ") : value ?? "";
}

/** The fields in which two contents differ, as text. With no `before`, all that `after` fills. */
export function differences(before: Content | null, after: Content): Difference[] {
  const compare = (
    field: FieldName,
    read: (content: Content) => string | string[] | undefined,
    lang?: Lang,
  ): Difference => ({
    field,
    ...lang && { lang },
    before: before ? asText(read(before)) : "",
    after: asText(read(after)),
  });
  return [
    ...LANGS.flatMap((lang) =>
      WORDING_FIELDS.map((field) => compare(field, (content) => content[lang]?.[field], lang))
    ),
    ...FILING_FIELDS.map((field) => compare(field, (content) => content[field])),
    compare("needsPicture", ({ needsPicture }) => needsPicture ? "yes" : ""),
    compare("picture", ({ media }) => media?.picture?.src),
  ].filter((one) => one.before !== one.after);
}

/** Whether players would be asked something else, so that earlier answers no longer count. */
export function asksAnew(before: Content, after: Content): boolean {
  return differences(before, after)
    .some(({ field }) => ["text", "answer", "wrong", "picture"].includes(field));
}

/** One side of some differences, as the audit log keeps it. */
export function sideOf(changed: Difference[], side: "before" | "after"): object {
  const fieldsIn = (lang?: Lang): object =>
    Object.fromEntries(
      changed.filter((one) => one.lang === lang).map((one) => [one.field, one[side]]),
    );
  const langs = LANGS.filter((lang) => changed.some((one) => one.lang === lang));
  return { ...Object.fromEntries(langs.map((lang) => [lang, fieldsIn(lang)])), ...fieldsIn() };
}

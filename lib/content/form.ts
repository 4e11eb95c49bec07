// A question as it stands in the editor, and the content that it stands for.
import { z } from "zod";
import { checkEntry } from "@/lib/bank/import/check.ts";
import { USUAL_DIFFICULTY } from "@/lib/bank/import/difficulty.ts";
import { isFault, reasonFor } from "@/lib/bank/import/row.ts";
import type { Content, Wording } from "@/lib/bank/question.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { type Lang, LANG_NAMES, LANGS } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Reader } from "@/lib/i18n/translate.ts";
import { spelled, tidy } from "@/lib/text/fold.ts";
import { contentOf, langsOf } from "./content.ts";
import { MAX_LABEL, MAX_SOURCE } from "./limits.ts";

const typed = z.string().catch("");
const wordingSchema = z.object({
  text: typed,
  answer: typed,
  wrong: z.array(typed),
  /** One a line. */
  accepted: typed,
  explanation: typed,
});
const formSchema = z.object({
  ar: wordingSchema,
  en: wordingSchema,
  fa: wordingSchema,
  difficulty: z.enum(DIFFICULTIES).catch(USUAL_DIFFICULTY),
  fact: typed,
  source: typed,
  /** These two are split by commas. */
  tags: typed,
  keywords: typed,
  iq: typed,
  needsPicture: z.coerce.boolean(),
});

export type WordingForm = z.infer<typeof wordingSchema>;
export type ContentForm = z.infer<typeof formSchema>;

export function readContentForm(fields: URLSearchParams): ContentForm {
  const wordingIn = (lang: Lang): object => ({
    text: fields.get(`${lang}_text`),
    answer: fields.get(`${lang}_answer`),
    wrong: fields.getAll(`${lang}_wrong`),
    accepted: fields.get(`${lang}_accepted`),
    explanation: fields.get(`${lang}_explanation`),
  });
  return formSchema.parse({
    ...Object.fromEntries(fields),
    ...Object.fromEntries(LANGS.map((lang) => [lang, wordingIn(lang)])),
    needsPicture: fields.has("needsPicture"),
  });
}

export function formOf(content: Content): ContentForm {
  const wordingIn = (lang: Lang): object => {
    const { wrong = [], accepted = [], ...rest } = content[lang] ?? {};
    return { ...rest, wrong, accepted: accepted.join("\n") };
  };
  return formSchema.parse({
    ...content,
    ...Object.fromEntries(LANGS.map((lang) => [lang, wordingIn(lang)])),
    tags: content.tags?.join(", "),
    keywords: content.keywords?.join(", "),
    needsPicture: content.needsPicture ?? false,
  });
}

/**
 * Tidying drops direction marks, but a sum inside Arabic text needs its closed left-to-right pair.
 * Two private-use characters carry each pair through.
 */
function shielded(text: string): string {
  return text.replace(/[\ue000\ue001]/g, "")
    .replace(
      /\u2066([^\u2066-\u2069]+)\u2069/g,
      (pair, inner: string) => tidy(inner) ? `\ue000${inner}\ue001` : pair,
    );
}

function unshielded(text: string): string {
  return text.replaceAll("\ue000", "\u2066").replaceAll("\ue001", "\u2069");
}

/** `undefined` for a language that was left empty. */
function wordingFrom(form: WordingForm, lang: Lang, reader: Reader): Wording | Refusal | undefined {
  if (!Object.values(form).flat().some((part) => part.trim())) return undefined;
  const spell = (part: string): string => spelled(shielded(part), lang);
  const entry = checkEntry({
    text: spell(form.text),
    answer: spell(form.answer),
    wrong: form.wrong.map(spell),
    accepted: form.accepted.split("\n").map(spell),
    explanation: spell(form.explanation),
  });
  if (isFault(entry)) {
    const reason = reasonFor(entry, reader);
    return refuse("bad_wording", { field: lang, language: LANG_NAMES[lang], reason });
  }
  const { text, answer, wrong, accepted = [], explanation } = entry;
  return {
    text: unshielded(text),
    answer: unshielded(answer),
    wrong: wrong.map(unshielded),
    ...accepted.length > 0 && { accepted: accepted.map(unshielded) },
    ...explanation && { explanation: unshielded(explanation) },
  };
}

function listFrom(text: string): string[] | undefined {
  const items = [...new Set(text.split(/[,،]/).map(tidy).filter(Boolean))];
  return items.length > 0 ? items : undefined;
}

/** The form as content, with the media of `old`. A refusal's `field` names the box to mend. */
export function contentFrom(
  form: ContentForm,
  old: Pick<Content, "fact" | "media">,
  reader: Reader,
): Content | Refusal {
  const content: Content = {
    difficulty: form.difficulty,
    fact: tidy(form.fact) || old.fact,
    source: tidy(form.source) || undefined,
    tags: listFrom(form.tags),
    keywords: listFrom(form.keywords),
    iq: tidy(form.iq) || undefined,
    needsPicture: form.needsPicture || undefined,
    media: old.media,
  };
  const optionPictures = old.media?.pictures?.options;
  for (const lang of LANGS) {
    const wording = wordingFrom(form[lang], lang, reader);
    if (wording instanceof Refusal) return wording;
    if (wording && optionPictures && wording.wrong.length !== optionPictures.length - 1) {
      return refuse("bad_option_count", { field: lang, count: optionPictures.length - 1 });
    }
    content[lang] = wording;
  }
  if (langsOf(content).length === 0) return refuse("bad_no_wording", { field: reader.lang });
  for (const field of ["fact", "source", "tags", "keywords", "iq"] as const) {
    const max = field === "source" ? MAX_SOURCE : MAX_LABEL;
    if (form[field].length > max) return refuse("bad_draft_length", { field, max });
  }
  return contentOf(content);
}

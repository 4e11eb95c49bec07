import { z } from "zod";
import type { Bank } from "@/lib/bank/bank.ts";
import type { Category } from "@/lib/bank/category.ts";
import { checkEntry } from "@/lib/bank/import/check.ts";
import { isFault } from "@/lib/bank/import/row.ts";
import { WRONG_OPTIONS } from "@/lib/bank/options.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { range } from "@/lib/platform/list.ts";
import { fold, spelled, tidy } from "@/lib/text/fold.ts";
import { MAX_OPTION, MAX_SOURCE, MAX_TEXT } from "./limits.ts";

const typed = z.string().catch("");
const draftSchema = z.object({
  lang: z.enum(LANGS),
  category: typed,
  text: typed,
  answer: typed,
  wrong: z.array(typed),
  source: typed,
});

/** A question as it stands in the form, right or not. */
export type Draft = z.infer<typeof draftSchema>;

export interface Checked {
  draft: Draft;
  category: Category;
}

const ARABIC_SCRIPT = /(?=\p{L})\p{Script=Arabic}/u;
const SCRIPTS: Record<Lang, RegExp> = {
  ar: ARABIC_SCRIPT,
  en: /\p{Script=Latin}/u,
  fa: ARABIC_SCRIPT,
};

export function readDraft(fields: URLSearchParams, usualLang: Lang): Draft {
  const wrong = fields.getAll("wrong");
  return draftSchema.parse({
    ...Object.fromEntries(fields),
    lang: draftSchema.shape.lang.catch(usualLang).parse(fields.get("written_in")),
    wrong: range(WRONG_OPTIONS).map((index) => wrong[index]),
  });
}

/** The categories that take a question. One that is empty in a language would open with just it. */
export async function openCategories(bank: Bank, lang: Lang): Promise<Category[]> {
  return (await bank.everyShelf())
    .filter(({ isPeoples, category }) => !isPeoples && !category.kind && !category.audience)
    .filter((shelf) => shelf.count(lang) > 0)
    .map(({ category }) => category);
}

/** A refusal's `field` names the box to mend. */
function faultIn({ lang, text, answer, wrong, source }: Draft): Refusal | null {
  const options = [answer, ...wrong];
  const atOption = (test: (option: string, index: number) => boolean): string | undefined => {
    const index = options.findIndex(test);
    return index < 0 ? undefined : `option${index}`;
  };
  if (!fold(text)) return refuse("bad_draft_text", { field: "text" });
  if (text.length > MAX_TEXT) return refuse("bad_draft_length", { field: "text", max: MAX_TEXT });
  if (/\p{L}{2}/u.test(text) && !SCRIPTS[lang].test(text)) {
    return refuse("bad_draft_lang", { field: "text" });
  }
  const empty = atOption((option) => !fold(option));
  if (empty) return refuse("bad_draft_options", { field: empty });
  const long = atOption(({ length }) => length > MAX_OPTION);
  if (long) return refuse("bad_draft_length", { field: long, max: MAX_OPTION });
  const twin = atOption((option, index) => options.indexOf(option) < index);
  if (twin) return refuse("bad_draft_twins", { field: twin });
  if (source.length > MAX_SOURCE) {
    return refuse("bad_draft_length", { field: "source", max: MAX_SOURCE });
  }
  return isFault(checkEntry({ text, answer, wrong })) ? refuse("bad_draft_letters") : null;
}

/** A draft tidied and filed, or the first reason why it cannot be a question. */
export async function checkDraft(bank: Bank, given: Draft): Promise<Checked | Refusal> {
  const { lang } = given;
  const draft: Draft = {
    lang,
    category: given.category,
    text: spelled(given.text, lang),
    answer: spelled(given.answer, lang),
    wrong: given.wrong.map((option) => spelled(option, lang)),
    source: tidy(given.source),
  };
  const category = (await openCategories(bank, lang)).find(({ id }) => id === draft.category);
  return faultIn(draft) ??
    (category ? { draft, category } : refuse("bad_draft_category", { field: "category" }));
}

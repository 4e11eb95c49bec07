import type { ComponentChildren, VNode } from "preact";
import { Field } from "@/components/ui/form.tsx";
import { CONTENT } from "@/content/i18n/content.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { WRONG_OPTIONS } from "@/lib/bank/options.ts";
import type { ContentForm, WordingForm } from "@/lib/content/form.ts";
import { direction, type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { range } from "@/lib/platform/list.ts";
import type { Read } from "./chips.tsx";
import { DifficultySelect } from "./selects.tsx";

interface WordingProps extends Read {
  lang: Lang;
  wording: WordingForm;
  isOpen: boolean;
}

/** No box has a `maxLength`, which would cut a paste without a word. */
function WordingFields({ lang, wording, isOpen, reader }: WordingProps): VNode {
  const t = translator(CONTENT, reader);
  const term = translator(QUESTION_TERMS, reader);
  const script = { lang, dir: direction(lang) };
  const area = (field: "text" | "accepted" | "explanation", rows: number, hint?: string): VNode => (
    <label class="field">
      <span>{term(field)} {hint && <small class="muted">({hint})</small>}</span>
      <textarea
        class="input"
        name={`${lang}_${field}`}
        rows={rows}
        value={wording[field]}
        {...script}
      />
    </label>
  );
  return (
    <details class="panel folded" open={isOpen} data-lang={lang}>
      <summary>
        {term(`lang_${lang}`)}
        {!wording.text && <small class="muted">{t("unwritten")}</small>}
      </summary>
      {area("text", 3)}
      <div class="field-grid">
        <Field label={term("answer")} name={`${lang}_answer`} value={wording.answer} {...script} />
        {range(Math.max(WRONG_OPTIONS, wording.wrong.length)).map((n) => (
          <Field
            key={n}
            label={t("wrong_n", { n: n + 1 })}
            name={`${lang}_wrong`}
            value={wording.wrong[n]}
            {...script}
          />
        ))}
        {area("explanation", 2)}
        {area("accepted", 2, t("accepted_hint"))}
      </div>
    </details>
  );
}

function Filing({ form, faulty, reader }: Omit<Props, "children" | "mayPublish">): VNode {
  const t = translator(CONTENT, reader);
  const term = translator(QUESTION_TERMS, reader);
  const box = (name: "source" | "fact" | "iq" | "tags" | "keywords", hint?: string): VNode => (
    <Field
      label={term(name)}
      name={name}
      dir={form[name] ? "auto" : undefined}
      value={form[name]}
      placeholder={hint}
      aria-invalid={faulty === name}
    />
  );
  const isFaulty = ["fact", "iq", "tags", "keywords"].some((name) => name === faulty);
  return (
    <div class="panel stack">
      <div class="field-grid">
        <DifficultySelect chosen={form.difficulty} reader={reader} />
        {box("source")}
      </div>
      <details class="folded" open={isFaulty || form.needsPicture}>
        <summary>{t("more")}</summary>
        <div class="field-grid">
          {box("fact")}
          {box("iq")}
          {box("tags", t("list_hint"))}
          {box("keywords", t("list_hint"))}
        </div>
        <p class="muted">{t("fact_hint")}</p>
        <label class="tick">
          <input type="checkbox" name="needsPicture" checked={form.needsPicture} />
          {term("needsPicture")}
        </label>
      </details>
    </div>
  );
}

interface Props extends Read {
  form: ContentForm;
  /** The language or the box that a refusal was about. */
  faulty?: string | number;
  mayPublish: boolean;
  /** What stands above the wordings. */
  children: ComponentChildren;
}

/** The language that an editor opens at: the faulty one, the reader's, or the first written. */
export function openLang({ form, faulty, reader }: Omit<Props, "children" | "mayPublish">): Lang {
  return LANGS.find((lang) => lang === faulty) ??
    [reader.lang, ...LANGS].find((lang) => form[lang].text) ?? reader.lang;
}

export function Editor(props: Props): VNode {
  const { form, mayPublish, children, reader } = props;
  const t = translator(CONTENT, reader);
  const first = openLang(props);
  const button = (to: "draft" | "review" | "published", isPrimary = false): VNode => (
    <button type="submit" class={isPrimary ? "button primary" : "button"} name="to" value={to}>
      {t(`to_${to}`)}
    </button>
  );
  return (
    <form id="editor" class="stack" method="post" action="?">
      {children}
      {[...new Set([first, ...LANGS])].map((lang) => (
        <WordingFields
          key={lang}
          lang={lang}
          wording={form[lang]}
          isOpen={lang === first}
          reader={reader}
        />
      ))}
      <Filing {...props} />
      <div class="row buttons">
        {/* First, so that Enter in a box saves nothing. */}
        <button type="submit" class="button" formnovalidate>{t("check")}</button>
        {button("draft")}
        {button("review", !mayPublish)}
        {mayPublish && button("published", true)}
      </div>
    </form>
  );
}

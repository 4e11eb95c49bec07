import type { VNode } from "preact";
import { Choices, Field } from "@/components/ui/form.tsx";
import { CATEGORIES } from "@/content/i18n/categories.ts";
import { FACTORY } from "@/content/i18n/factory.ts";
import type { Category } from "@/lib/bank/category.ts";
import { GROUPS } from "@/lib/bank/taxonomy.ts";
import type { Draft } from "@/lib/factory/draft.ts";
import { inLang, LANG_NAMES, LANGS } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

interface Props {
  draft: Draft;
  categories: Category[];
  /** The box that a refusal was about. */
  faulty?: string | number;
  reader: Reader;
}

function CategoryField({ draft, categories, faulty, reader }: Props): VNode {
  const t = translator(FACTORY, reader);
  const groups = Map.groupBy(categories, ({ group }) => group);
  return (
    <label class="field">
      <span>{t("category")}</span>
      <select class="input" name="category" required aria-invalid={faulty === "category"}>
        <option value="">{t("choose")}</option>
        {GROUPS.filter((group) => groups.has(group)).map((group) => (
          <optgroup key={group} label={translator(CATEGORIES, reader)(group)}>
            {groups.get(group)?.map(({ id, name }) => (
              <option key={id} value={id} selected={id === draft.category}>
                {inLang(name, reader.lang)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

/** A question's boxes, for its author and its reviewer. None has a `maxLength` to cut a paste. */
export function DraftFields(props: Props): VNode {
  const { draft, faulty, reader } = props;
  const t = translator(FACTORY, reader);
  // An empty box with `dir="auto"` would start on the left in Persian and Arabic.
  const dirOf = (value: string): "auto" | undefined => value ? "auto" : undefined;
  return (
    <>
      <label class="field">
        <span>{t("text")}</span>
        <textarea
          class="input"
          name="text"
          rows={3}
          dir={dirOf(draft.text)}
          placeholder={t("text_hint")}
          required
          aria-invalid={faulty === "text"}
          value={draft.text}
        />
      </label>
      <div class="draft-options">
        {[draft.answer, ...draft.wrong].map((option, n) => (
          <Field
            key={n}
            label={n === 0 ? t("answer") : t("wrong", { n })}
            name={n === 0 ? "answer" : "wrong"}
            dir={dirOf(option)}
            value={option}
            required
            aria-invalid={faulty === `option${n}`}
          />
        ))}
      </div>
      <div class="draft-options">
        <CategoryField {...props} />
        <Field
          label={t("source_label")}
          name="source"
          dir={dirOf(draft.source)}
          placeholder={t("source_hint")}
          value={draft.source}
          aria-invalid={faulty === "source"}
        />
      </div>
      <Choices
        legend={t("written_in")}
        name="written_in"
        values={LANGS}
        chosen={draft.lang}
        label={(lang) => <span lang={lang}>{LANG_NAMES[lang]}</span>}
      />
    </>
  );
}

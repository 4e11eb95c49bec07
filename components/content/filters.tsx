import type { VNode } from "preact";
import { Select } from "@/components/admin/select.tsx";
import { Field } from "@/components/ui/form.tsx";
import { CONTENT } from "@/content/i18n/content.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import type { Category } from "@/lib/bank/category.ts";
import { CHILD_SUBJECT_FACES, CHILD_SUBJECTS } from "@/lib/bank/taxonomy.ts";
import { type Filter, FILTERS } from "@/lib/content/listing.ts";
import { inLang, LANGS } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Read } from "./chips.tsx";
import { CategorySelect } from "./selects.tsx";

const NAMES = Object.keys(FILTERS) as (keyof typeof FILTERS)[];

export function Filters(
  { filter, categories, reader }: Read & { filter: Filter; categories: Category[] },
): VNode {
  const t = translator(CONTENT, reader);
  const term = translator<string>(QUESTION_TERMS, reader);
  const wordFor = (name: string, value: string): string => {
    const child = name === "subject" && CHILD_SUBJECTS.find((one) => one === value);
    return child ? inLang(CHILD_SUBJECT_FACES[child].name, reader.lang) : term(`${name}_${value}`);
  };
  const inUse = [filter.category, ...NAMES.map((name) => filter[name])].filter(Boolean).length;
  return (
    <form class="panel stack" role="search" action="/admin/content">
      <div class="admin-filters question-search">
        <Field
          label={t("search")}
          type="search"
          name="q"
          dir={filter.q ? "auto" : undefined}
          value={filter.q}
        />
        <Select
          label={term("language")}
          name="in"
          options={LANGS.map((lang) => [lang, term(`lang_${lang}`)])}
          chosen={filter.in}
        />
        <button type="submit" class="button primary">{t("find")}</button>
      </div>
      <details class="folded" open={inUse > 0}>
        <summary>{t("filters")}{inUse > 0 && ` (${t.number(inUse)})`}</summary>
        <div class="field-grid is-tight">
          <CategorySelect
            categories={categories}
            chosen={filter.category}
            blank={t("any")}
            reader={reader}
          />
          {NAMES.map((name) => (
            <Select
              key={name}
              label={term(name)}
              name={name}
              options={[
                ["", t("any")],
                ...FILTERS[name].map((value) => [value, wordFor(name, value)] as const),
              ]}
              chosen={filter[name]}
            />
          ))}
        </div>
        <div class="row">
          <button type="submit" class="button">{t("apply")}</button>
          {inUse > 0 && <a class="link" href={`/admin/content?in=${filter.in}`}>{t("clear")}</a>}
        </div>
      </details>
    </form>
  );
}

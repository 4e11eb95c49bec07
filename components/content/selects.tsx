import type { VNode } from "preact";
import { Select } from "@/components/admin/select.tsx";
import { CATEGORIES } from "@/content/i18n/categories.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import type { Category } from "@/lib/bank/category.ts";
import { DIFFICULTIES, type Difficulty } from "@/lib/bank/taxonomy.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { categoryName, type Read } from "./chips.tsx";

interface CategoryProps extends Read {
  categories: Category[];
  chosen?: string;
  /** The words for choosing none. */
  blank: string;
  required?: boolean;
}

export function CategorySelect(
  { categories, chosen, blank, required, reader }: CategoryProps,
): VNode {
  const t = translator(QUESTION_TERMS, reader);
  const groups = Map.groupBy(
    categories,
    ({ audience, group }) => audience ? t("children") : translator(CATEGORIES, reader)(group),
  );
  return (
    <label class="field">
      <span>{t("category")}</span>
      <select class="input" name="category" required={required}>
        <option value="">{blank}</option>
        {[...groups].map(([label, members]) => (
          <optgroup key={label} label={label}>
            {members.map((one) => (
              <option key={one.id} value={one.id} selected={one.id === chosen}>
                {categoryName(one, reader)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

export function DifficultySelect(
  { name = "difficulty", chosen, reader }: Read & { name?: string; chosen: Difficulty },
): VNode {
  const t = translator(QUESTION_TERMS, reader);
  const options = DIFFICULTIES.map((level, n) =>
    [level, `${t.number(n + 1)}. ${t(`difficulty_${level}`)}`] as const
  );
  return <Select label={t("difficulty")} name={name} options={options} chosen={chosen} />;
}

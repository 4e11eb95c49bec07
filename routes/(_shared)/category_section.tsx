import type { ComponentProps, VNode } from "preact";
import { CategoryPicker } from "@/components/bank/category_picker.tsx";
import { CATEGORIES } from "@/content/i18n/categories.ts";
import CategorySearch from "@/islands/category_search.tsx";
import { translator } from "@/lib/i18n/translate.ts";

/** The part of a set-up form in which categories are searched and chosen. */
export function CategorySection(picker: ComponentProps<typeof CategoryPicker>): VNode {
  const t = translator(CATEGORIES, picker.reader);
  return (
    <>
      <div class="row spread" id="categories">
        <h2>{t("title")}</h2>
        <a class="button" href="/mine">{t("write_own")}</a>
      </div>
      <CategorySearch label={t("search")} button={t("search_button")} query={picker.query} />
      <CategoryPicker {...picker} />
    </>
  );
}

import type { VNode } from "preact";
import { MINE_IMPORT } from "@/content/i18n/mine_import.ts";
import { MAX_FILE_BYTES, MEGABYTE } from "@/lib/bank/import/limits.ts";
import { MAX_OWN_QUESTIONS } from "@/lib/bank/mine/limits.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { FileField } from "@/components/ui/file_field.tsx";

/** Where a file is chosen for a category, or for a new one. */
export function importPath(categoryId?: string): string {
  return categoryId ? `/mine/import?to=${categoryId}` : "/mine/import";
}

export function ImportForm({ reader, to }: { reader: Reader; to?: string }): VNode {
  const t = translator(MINE_IMPORT, reader);
  return (
    <form class="stack" method="post" action={importPath(to)} enctype="multipart/form-data">
      <FileField
        label={t("file", { megabytes: MAX_FILE_BYTES / MEGABYTE, questions: MAX_OWN_QUESTIONS })}
        action={t("choose")}
        name="file"
        required
      />
      <button type="submit" class="button primary">{t("preview")}</button>
      <p class="row centre templates">
        <span class="muted">{t("template")}</span>
        <a class="link" href="/mine/template?format=xlsx" download>Excel</a>
        <a class="link" href="/mine/template?format=csv" download>CSV</a>
      </p>
    </form>
  );
}

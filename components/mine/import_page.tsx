import type { VNode } from "preact";
import { Problem } from "@/components/ui/form.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { MINE_IMPORT } from "@/content/i18n/mine_import.ts";
import type { Category } from "@/lib/bank/category.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { ImportForm } from "./import_form.tsx";
import { MinePage } from "./parts.tsx";

interface Props {
  reader: Reader;
  url: URL;
  /** Where the questions go. Without it they make a new category. */
  category?: Category;
  problem?: string;
}

export function ImportPage({ reader, url, category, problem }: Props): VNode {
  const t = translator(MINE_IMPORT, reader);
  return (
    <MinePage reader={reader} url={url} back={category ?? "list"}>
      <Heading art="inbox-tray" title={t("title")} lead={t("formats")} />
      <Problem message={problem} />
      <div class="panel">
        <ImportForm reader={reader} to={category?.id} />
      </div>
    </MinePage>
  );
}

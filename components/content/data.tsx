import type { VNode } from "preact";
import { Table } from "@/components/admin/table.tsx";
import { FileField } from "@/components/ui/file_field.tsx";
import { BANK_DATA } from "@/content/i18n/bank_data.ts";
import { MINE_IMPORT } from "@/content/i18n/mine_import.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import type { Category } from "@/lib/bank/category.ts";
import { MAX_FILE_BYTES, MEGABYTE } from "@/lib/bank/import/limits.ts";
import type { Counts } from "@/lib/bank/shelf.ts";
import type { Import } from "@/lib/content/imports.ts";
import { MAX_IMPORT_QUESTIONS } from "@/lib/content/limits.ts";
import { whenWas } from "@/lib/i18n/dates.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { categoryName, type Read } from "./chips.tsx";
import { CategorySelect } from "./selects.tsx";

const MOST_NAMED = 3;

export function ImportPanel(
  { categories, chosen, reader }: Read & { categories: Category[]; chosen?: string },
): VNode {
  const t = translator(BANK_DATA, reader);
  return (
    <form
      class="panel stack"
      method="post"
      action="/admin/data/import"
      enctype="multipart/form-data"
    >
      <h2>{t("import")}</h2>
      <FileField
        label={t("file", { megabytes: MAX_FILE_BYTES / MEGABYTE, questions: MAX_IMPORT_QUESTIONS })}
        action={translator(MINE_IMPORT, reader)("choose")}
        name="file"
        required
      />
      <div class="admin-filters">
        <CategorySelect
          categories={categories}
          chosen={chosen}
          blank={t("as_filed")}
          reader={reader}
        />
        <button type="submit" class="button primary">{t("look")}</button>
      </div>
      <p class="row">
        <span class="muted">{translator(MINE_IMPORT, reader)("template")}</span>
        <a class="link" href="/mine/template?format=xlsx" download>Excel</a>
        <a class="link" href="/mine/template?format=csv" download>CSV</a>
      </p>
    </form>
  );
}

export function Imports(
  { imports, mayRemove, now, reader }: Read & {
    imports: Import[];
    mayRemove: boolean;
    now: number;
  },
): VNode {
  const t = translator(BANK_DATA, reader);
  const named = ({ categories }: Import): string =>
    categories.slice(0, MOST_NAMED).map((one) => categoryName(one, reader)).join(" · ") +
    (categories.length > MOST_NAMED ? " …" : "");
  const removal = ({ id }: Import): VNode => (
    <details class="removal">
      <summary class="button">{t("remove")}</summary>
      <form class="stack" method="post" action="/admin/data">
        <p>{t("remove_warning")}</p>
        <input type="hidden" name="import" value={id} />
        <button type="submit" class="button danger" name="act" value="remove">
          {t("remove_sure")}
        </button>
      </form>
    </details>
  );
  return (
    <section class="stack">
      <h2>{t("imports")}</h2>
      {imports.length === 0 ? <p class="panel">{t("no_imports")}</p> : (
        <Table
          caption={t("imports")}
          rows={imports}
          columns={[
            { label: t("file_name"), cell: ({ name }) => <bdi>{name ?? t("command_line")}</bdi> },
            {
              label: translator(QUESTION_TERMS, reader)("category"),
              cell: (one) => <bdi>{named(one)}</bdi>,
            },
            { label: t("questions"), cell: ({ questions }) => t.number(questions.length) },
            { label: t("when"), cell: ({ at }) => at !== undefined && whenWas(at, now, reader) },
            ...mayRemove ? [{ label: t("remove"), bare: true, cell: removal }] : [],
          ]}
        />
      )}
    </section>
  );
}

export function ExportPanel({ reader }: Read): VNode {
  const t = translator(BANK_DATA, reader);
  return (
    <section class="panel stack">
      <h2>{t("export")}</h2>
      <p class="muted">{t("export_lead")}</p>
      <div class="row">
        <a class="button" href="/admin/data/export?format=jsonl" download>JSON Lines</a>
        <a class="button" href="/admin/data/export?format=csv" download>CSV</a>
      </div>
    </section>
  );
}

export interface Approval {
  isOn: boolean;
  approved: Counts;
  playable: Counts;
}

export function ApprovalPanel({ isOn, approved, playable, reader }: Read & Approval): VNode {
  const t = translator(BANK_DATA, reader);
  const term = translator(QUESTION_TERMS, reader);
  return (
    <form class="panel stack" method="post" action="/admin/data">
      <h2>{t("approved_only")}</h2>
      <p>{t(isOn ? "is_on" : "is_off")}</p>
      {LANGS.map((lang) => (
        <label key={lang} class="meter">
          {t("leaves", {
            language: term(`lang_${lang}`),
            approved: approved[lang],
            playable: playable[lang],
          })}
          <progress value={approved[lang]} max={Math.max(1, playable[lang])} />
        </label>
      ))}
      <p class="muted">{t("leaves_warning")}</p>
      <div class="row">
        <button
          type="submit"
          class={isOn ? "button" : "button danger"}
          name="act"
          value={isOn ? "play_all" : "play_approved"}
        >
          {t(isOn ? "turn_off" : "turn_on")}
        </button>
      </div>
    </form>
  );
}

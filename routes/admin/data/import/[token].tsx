import { page } from "fresh";
import { AdminPage } from "@/components/admin/page.tsx";
import { Table } from "@/components/admin/table.tsx";
import { categoryName, LikenessChip } from "@/components/content/chips.tsx";
import { AcceptedRows, SkippedRows } from "@/components/mine/preview.tsx";
import { BANK_DATA } from "@/content/i18n/bank_data.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { acceptImport, findImportPreview } from "@/lib/content/import_preview.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { sum } from "@/lib/platform/list.ts";
import { stafferOf } from "@/lib/web/content.ts";
import { define, dress, seeOther } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader } = ctx.state;
    const preview = orRefuse(await findImportPreview(services, ctx.params.token ?? ""));
    dress(ctx, translator(BANK_DATA, reader)("preview"), "mine", "admin", "content");
    return page(preview);
  },

  async POST(ctx) {
    const done = orRefuse(
      await acceptImport(ctx.state.services, stafferOf(ctx.state), ctx.params.token ?? ""),
    );
    return seeOther(ctx, `/admin/data?done=${done}`);
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { name, effects, likenesses, accepted, skipped } = data;
  const { reader } = state;
  const t = translator(BANK_DATA, reader);
  const term = translator(QUESTION_TERMS, reader);
  const count = sum(effects.map(({ added }) => added));
  return (
    <AdminPage
      state={state}
      url={url}
      title={t("preview")}
      lead={`\u2068${name}\u2069 · ${t("preview_lead")}`}
    >
      <form class="row" method="post">
        {count > 0 && (
          <button type="submit" class="button primary">{t("accept", { count })}</button>
        )}
        <a class="button" href="/admin/data/import">{t("another")}</a>
        {count === 0
          ? <p>{t("nothing_new")}</p>
          : !stafferOf(state).reviews && <p>{t("accept_review")}</p>}
      </form>
      {effects.length > 0 && (
        <Table
          caption={t("preview")}
          rows={effects}
          columns={[
            {
              label: term("category"),
              cell: ({ category, isNew }) => (
                <span class="row">
                  <bdi>{categoryName(category, reader)}</bdi>
                  {isNew && <span class="chip is-waiting">{t("new_category")}</span>}
                </span>
              ),
            },
            { label: t("added"), cell: ({ added }) => t.number(added) },
            { label: t("known"), cell: ({ known }) => t.number(known) },
            { label: t("held"), cell: ({ held }) => t.number(held) },
            { label: t("waiting"), cell: ({ waitingForPicture }) => t.number(waitingForPicture) },
          ]}
        />
      )}
      {likenesses.length > 0 && (
        <section class="panel stack similar">
          <h2>{term("similar")}</h2>
          <ul class="stack">
            {likenesses.map(({ level, text, other }, n) => (
              <li key={n} class="row">
                <LikenessChip level={level} reader={reader} />
                <span class="question-link">
                  <bdi>{text}</bdi>
                  <bdi class="muted">{other}</bdi>
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {skipped.length > 0 && <SkippedRows rows={skipped} reader={reader} url={url} />}
      {accepted.length > 0 && <AcceptedRows rows={accepted} reader={reader} url={url} />}
    </AdminPage>
  );
});

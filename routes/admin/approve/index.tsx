import { page } from "fresh";
import { AdminPage } from "@/components/admin/page.tsx";
import { CategoryProgress } from "@/components/review/sheet.tsx";
import { APPROVAL } from "@/content/i18n/approval.ts";
import { CATEGORIES } from "@/content/i18n/categories.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { SHEET_SIZE } from "@/lib/content/limits.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { approvalProgress } from "@/lib/review/sheets.ts";
import { dressDesk } from "@/lib/web/content.ts";
import { define } from "@/lib/web/define.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader } = ctx.state;
    dressDesk(ctx, translator(APPROVAL, reader)("title"));
    return page(await approvalProgress(services));
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { reader } = state;
  const t = translator(APPROVAL, reader);
  const term = translator(QUESTION_TERMS, reader);
  // Children come first: a parent's choice can leave them with nothing to play.
  const groups = Map.groupBy(
    data.toSorted((a, b) => Number(!a.category.audience) - Number(!b.category.audience)),
    ({ category: { audience, group } }) =>
      audience
        ? `${term("children")}: ${term(`audience_${audience}`)}`
        : translator(CATEGORIES, reader)(group),
  );
  return (
    <AdminPage state={state} url={url} title={t("title")} lead={t("lead", { size: SHEET_SIZE })}>
      {[...groups].map(([name, members]) => (
        <section key={name} class="stack">
          <h2>{name}</h2>
          <div class="approval-tiles">
            {members.map((one) => (
              <CategoryProgress key={one.category.id} {...one} reader={reader} />
            ))}
          </div>
        </section>
      ))}
    </AdminPage>
  );
});

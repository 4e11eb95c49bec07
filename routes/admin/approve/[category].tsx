import { page } from "fresh";
import { z } from "zod";
import { AdminPage } from "@/components/admin/page.tsx";
import { categoryName } from "@/components/content/chips.tsx";
import { SheetRow } from "@/components/review/sheet.tsx";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { APPROVAL } from "@/content/i18n/approval.ts";
import { CONTENT } from "@/content/i18n/content.ts";
import { isOwnId } from "@/lib/bank/stored.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { readOrders, takeOrders } from "@/lib/review/bulk.ts";
import { sheetOn } from "@/lib/review/sheets.ts";
import { readForm } from "@/lib/web/body.ts";
import { dressDesk, stafferOf } from "@/lib/web/content.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

const count = z.coerce.number().int().min(0).catch(0);
const querySchema = z.object({ after: z.string().catch(""), done: count, left: count });

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader } = ctx.state;
    const { category = "" } = ctx.params;
    const found = isOwnId(category) ? null : await services.bank.anyShelf(category);
    const shelf = orRefuse(found ?? refuse("not_found"));
    const query = querySchema.parse(Object.fromEntries(ctx.url.searchParams));
    dressDesk(ctx, translator(APPROVAL, reader)("title"));
    return page({ ...sheetOn(shelf, query.after), ...query });
  },

  async POST(ctx) {
    const fields = await readForm(ctx.req);
    fields.set("act", "approve");
    const orders = fields.has("question") ? orRefuse(readOrders(fields)) : [];
    const outcomes = await takeOrders(ctx.state.services, stafferOf(ctx.state), orders);
    const left = outcomes.filter((refusal) => refusal !== null).length;
    const query = new URLSearchParams({
      after: querySchema.shape.after.parse(fields.get("after")),
      done: String(orders.length - left),
      left: String(left),
    });
    return seeOther(ctx, `${ctx.url.pathname}?${query}`);
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { category, approved, playable, questions, isLast, after, done, left } = data;
  const { reader } = state;
  const t = translator(APPROVAL, reader);
  return (
    <AdminPage
      state={state}
      url={url}
      title={categoryName(category, reader)}
      lead={t("progress", { approved, playable })}
      actions={questions.length > 0 && (
        <a class="button" href="/admin/approve">{t("all_categories")}</a>
      )}
    >
      {done > 0 && <Notice>{t("approved", { count: done })}</Notice>}
      {left > 0 && <Problem message={translator(CONTENT, reader)("bulk_left", { count: left })} />}
      {questions.length === 0
        ? (
          <Empty art="check-mark-button">
            <p>{t("finished")}</p>
            <a class="button primary" href="/admin/approve">{t("all_categories")}</a>
            {after && approved < playable && <a class="button" href={url.pathname}>{t("again")}</a>}
          </Empty>
        )
        : (
          <form class="stack" method="post">
            <p>{t("how")}</p>
            <input type="hidden" name="after" value={questions.at(-1)?.id} />
            <ol class="stack approval-sheet">
              {questions.map((one) => <SheetRow key={one.id} question={one} reader={reader} />)}
            </ol>
            <button type="submit" class="button primary big">
              {t(isLast ? "approve" : "approve_next")}
            </button>
          </form>
        )}
    </AdminPage>
  );
});

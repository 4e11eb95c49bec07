import { page } from "fresh";
import { z } from "zod";
import { AdminPage } from "@/components/admin/page.tsx";
import { Pager } from "@/components/admin/pager.tsx";
import { Filters } from "@/components/content/filters.tsx";
import { QuestionList } from "@/components/content/list.tsx";
import { Icon } from "@/components/ui/art.tsx";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { CONTENT } from "@/content/i18n/content.ts";
import type { Category } from "@/lib/bank/category.ts";
import { PAGE_SIZE } from "@/lib/content/limits.ts";
import {
  type Filter,
  type Listed,
  listQuestions,
  readFilter,
  withAnswers,
} from "@/lib/content/listing.ts";
import { everyCategory } from "@/lib/content/whole_bank.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { readOrders, takeOrders } from "@/lib/review/bulk.ts";
import { readForm } from "@/lib/web/body.ts";
import { dressDesk, stafferOf } from "@/lib/web/content.ts";
import { type Ctx, define, seeOther, type Shown } from "@/lib/web/define.ts";
import { type Paged, pageOf } from "@/lib/web/paging.ts";
import { formProblem } from "@/lib/web/problems.ts";

interface Data {
  filter: Filter;
  rows: Listed[];
  total: number;
  links: Paged<Listed>["links"];
  categories: Category[];
  /** How many questions a bulk step changed, and how many it could not. */
  changed?: number;
  left?: number;
  problem?: string;
}

async function show(
  ctx: Ctx,
  outcome: Pick<Data, "changed" | "left">,
  refusal?: Refusal,
): Promise<Shown<Data>> {
  const { services, reader } = ctx.state;
  const filter = readFilter(ctx.url.searchParams, reader.lang);
  const found = await listQuestions(services, filter);
  const { rows: questions, links } = pageOf(found, PAGE_SIZE, ctx.url);
  const rows = await Promise.all(questions.map((one) => withAnswers(services.kv, one)));
  const categories = await everyCategory(services.bank);
  const { problem, status } = formProblem(ctx, refusal);
  dressDesk(ctx, translator(CONTENT, reader)("title"));
  return page({ filter, rows, total: found.length, links, categories, ...outcome, problem }, {
    status,
  });
}

export const handler = define.handlers({
  GET(ctx) {
    const done = z.coerce.number().int().positive().safeParse(ctx.url.searchParams.get("done"));
    return show(ctx, { changed: done.data });
  },

  async POST(ctx) {
    const orders = readOrders(await readForm(ctx.req));
    if (orders instanceof Refusal) return show(ctx, {}, orders);
    const outcomes = await takeOrders(ctx.state.services, stafferOf(ctx.state), orders);
    const refusals = outcomes.filter((refusal) => refusal !== null);
    const changed = orders.length - refusals.length;
    if (refusals.length > 0) return show(ctx, { changed, left: refusals.length }, refusals[0]);
    const query = new URLSearchParams(ctx.url.search);
    query.set("done", String(changed));
    return seeOther(ctx, `/admin/content?${query}`);
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { filter, rows, total, links, categories, changed, left, problem } = data;
  const { reader } = state;
  const t = translator(CONTENT, reader);
  const powers = stafferOf(state);
  const add = powers.edits && (
    <a class="button primary" href="/admin/content/new">
      <Icon name="plus" />
      {t("new")}
    </a>
  );
  return (
    <AdminPage
      state={state}
      url={url}
      title={t("title")}
      lead={t("found", { count: total })}
      actions={add}
    >
      {changed ? <Notice>{t("bulk_done", { count: changed })}</Notice> : null}
      <Problem message={left ? `${t("bulk_left", { count: left })} ${problem}` : problem} />
      <Filters filter={filter} categories={categories} reader={reader} />
      {rows.length === 0
        ? (
          <Empty art="magnifying-glass-tilted-left">
            <p>{t("none_found")}</p>
          </Empty>
        )
        : (
          <QuestionList
            rows={rows}
            categories={categories}
            lang={filter.in}
            powers={powers}
            reader={reader}
          />
        )}
      <Pager
        {...links}
        reader={reader}
      />
    </AdminPage>
  );
});

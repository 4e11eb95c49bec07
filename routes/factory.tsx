import { page } from "fresh";
import { DraftFields } from "@/components/factory/fields.tsx";
import { OwnSubmission } from "@/components/factory/submission.tsx";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { Empty, Heading, Page } from "@/components/ui/page.tsx";
import { FACTORY } from "@/content/i18n/factory.ts";
import type { Category } from "@/lib/bank/category.ts";
import { type Draft, openCategories, readDraft } from "@/lib/factory/draft.ts";
import { REWARD_COINS, SUBMISSIONS_A_DAY } from "@/lib/factory/limits.ts";
import {
  idSchema,
  type Listing,
  type Submission,
  submissionsOf,
} from "@/lib/factory/submission.ts";
import { leftToday, submit } from "@/lib/factory/submit.ts";
import { whenWillBe } from "@/lib/i18n/dates.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { nextDayAt } from "@/lib/platform/days.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";

interface Data {
  draft: Draft;
  open: Category[];
  categories: Category[];
  own: Listing<Submission>;
  left: number;
  problem?: string;
  faulty?: string | number;
}

async function factoryPage(ctx: Ctx, draft: Draft, refusal?: Refusal): Promise<Shown<Data>> {
  const { services, playerId, reader } = ctx.state;
  const [open, shelves, own, left] = await Promise.all([
    openCategories(services.bank, draft.lang),
    services.bank.shelves(),
    submissionsOf(services.kv, playerId, idSchema.parse(ctx.url.searchParams.get("after"))),
    leftToday(services, playerId),
  ]);
  const { problem, status } = formProblem(ctx, refusal);
  const categories = shelves.map(({ category }) => category);
  dress(ctx, translator(FACTORY, reader)("title"), "factory");
  const faulty = refusal?.params.field;
  return page({ draft, open, categories, own, left, problem, faulty }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => factoryPage(ctx, readDraft(new URLSearchParams(), ctx.state.reader.lang)),

  async POST(ctx) {
    const draft = readDraft(await readForm(ctx.req), ctx.state.reader.lang);
    const sent = await submit(ctx.state.services, ctx.state, draft);
    return sent instanceof Refusal
      ? factoryPage(ctx, draft, sent)
      : seeOther(ctx, `/factory?sent=${sent.id}`);
  },
});

export default define.page<typeof handler>(({ data, state: { reader, services }, url }) => {
  const { draft, open, categories, own, left, problem, faulty } = data;
  const t = translator(FACTORY, reader);
  const now = services.clock.now();
  const card = { categories, now, reader };
  return (
    <Page reader={reader} url={url}>
      <Heading art="factory" title={t("title")} lead={t("lead", { coins: REWARD_COINS })} />
      <Problem message={problem} />
      {own.items.some(({ id }) => id === url.searchParams.get("sent")) && (
        <Notice>
          {t("sent")} <a class="link" href="#yours">{t("follow")}</a>
        </Notice>
      )}
      <div class="factory">
        <section class="stack">
          <div class="row spread">
            <h2>{t("write")}</h2>
            <span class="chip">{t("left", { left, max: SUBMISSIONS_A_DAY })}</span>
          </div>
          {left > 0 || problem
            ? (
              <form class="panel stack" method="post" action="/factory">
                <DraftFields draft={draft} categories={open} faulty={faulty} reader={reader} />
                <button type="submit" class="button primary big">{t("send")}</button>
                <p class="muted centre">{t("terms")}</p>
              </form>
            )
            : (
              <Empty art="crescent-moon">
                <p>
                  {t("day_full", {
                    when: whenWillBe(nextDayAt(now, services.settings), now, reader),
                  })}
                </p>
              </Empty>
            )}
        </section>
        <section class="stack" id="yours">
          <h2>{t("yours")}</h2>
          {own.items.length === 0
            ? (
              <Empty art="light-bulb">
                <p>{t("none_yet")}</p>
              </Empty>
            )
            : (
              <ol class="stack">
                {own.items.map((one) => <OwnSubmission key={one.id} submission={one} {...card} />)}
              </ol>
            )}
          {own.next && <a class="button" href={`/factory?after=${own.next}#yours`}>{t("older")}</a>}
        </section>
      </div>
    </Page>
  );
});

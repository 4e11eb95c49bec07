import { page } from "fresh";
import { AdminPage } from "@/components/admin/page.tsx";
import { CategoryChip, RightRate } from "@/components/content/chips.tsx";
import { Done } from "@/components/admin/done.tsx";
import { Similar } from "@/components/content/similar.tsx";
import { Wordings } from "@/components/content/wordings.tsx";
import { DoubtLine, Evidence, WhyChips } from "@/components/review/reasons.tsx";
import { SameAs, Verdicts, WithKey } from "@/components/review/verdicts.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { REVIEW } from "@/content/i18n/review.ts";
import ReviewKeys from "@/islands/review_keys.tsx";
import { picksOn } from "@/lib/bank/answers/doubts.ts";
import type { Picks } from "@/lib/bank/answers/verdict.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { Likeness } from "@/lib/content/likeness.ts";
import { openCategories } from "@/lib/factory/draft.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { liveClaims } from "@/lib/review/claims.ts";
import { decideItem, nearTo, readRuling, type Ruling } from "@/lib/review/decide.ts";
import { claimNext } from "@/lib/review/next.ts";
import { inLanguage, isInReview, type Item, reviewQueue } from "@/lib/review/queue.ts";
import { readForm } from "@/lib/web/body.ts";
import { dressDesk, stafferOf } from "@/lib/web/content.ts";
import { type Ctx, define, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem, orRefuse } from "@/lib/web/problems.ts";
import { langIn, reviewPath } from "@/lib/web/review.ts";

interface Data {
  /** None once it has been decided. */
  item?: Item;
  isBarred: boolean;
  waiting: number;
  near: Likeness[];
  picks?: Picks;
  categories: Category[];
  sent?: Ruling;
  problem?: string;
  faulty?: string | number;
}

async function whyBarred({ state }: Ctx, item?: Item): Promise<Refusal | undefined> {
  if (!item) return refuse("review_gone");
  if (item.sent?.author === state.playerId) return refuse("own_submission");
  const holder = (await liveClaims(state.services)).get(item.id)?.by ?? state.playerId;
  return holder === state.playerId ? undefined : refuse("review_claimed");
}

async function show(ctx: Ctx, sent?: Ruling, refused?: Refusal): Promise<Shown<Data>> {
  const { services, reader } = ctx.state;
  const queue = await reviewQueue(services);
  const item = queue.find(({ id }) => id === ctx.params.id);
  const barred = await whyBarred(ctx, item);
  const written = sent?.edit?.lang ?? item?.sent?.submission.draft.lang;
  const { problem, status } = formProblem(ctx, barred ?? refused);
  dressDesk(ctx, translator(REVIEW, reader)("one"));
  return page({
    item,
    isBarred: barred !== undefined,
    waiting: inLanguage(queue, langIn(ctx.url)).length,
    near: item ? await nearTo(services, item, sent?.edit) : [],
    picks: item?.question && !isInReview(item)
      ? await picksOn(services.kv, item.question)
      : undefined,
    categories: written ? await openCategories(services.bank, written) : [],
    sent,
    problem,
    faulty: refused?.params.field,
  }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => show(ctx),

  async POST(ctx) {
    const { services, playerId, reader } = ctx.state;
    const ruling = orRefuse(readRuling(await readForm(ctx.req), reader.lang));
    const queue = await reviewQueue(services);
    const item = queue.find(({ id }) => id === ctx.params.id);
    if (!item) return show(ctx, ruling);
    const refusal = await decideItem(services, stafferOf(ctx.state), item, ruling);
    if (refusal) return show(ctx, ruling, refusal);
    const lang = langIn(ctx.url);
    const next = await claimNext(services, playerId, queue, { lang, after: item.id });
    return seeOther(ctx, reviewPath(lang, next, ruling.verdict));
  },
});

export default define.page<typeof handler>(({ data, state, url, params }) => {
  const { item, isBarred, waiting, near, picks, sent, problem } = data;
  const { reader } = state;
  const t = translator(REVIEW, reader);
  const term = translator(QUESTION_TERMS, reader);
  const lang = langIn(url);
  const action = reviewPath(lang, params.id);
  const typed = sent &&
    [sent.reason, sent.edit?.text, sent.edit?.answer, ...sent.edit?.wrong ?? []];
  const actions = (
    <form class="row" method="post" action={reviewPath(lang)}>
      <a class="button" href={reviewPath(lang)} aria-keyshortcuts="Q">
        <WithKey letter="Q">{t("to_queue")}</WithKey>
      </a>
      <button type="submit" class="button" name="skip" value={params.id} aria-keyshortcuts="S">
        <WithKey letter="S">{t("skip")}</WithKey>
      </button>
    </form>
  );
  return (
    <AdminPage
      state={state}
      url={url}
      title={t("one")}
      lead={t("left", { count: waiting })}
      actions={actions}
    >
      <Done url={url} t={t} />
      <Problem message={problem} />
      {isBarred && typed?.some(Boolean) && (
        <p class="panel" dir="auto">{typed.filter(Boolean).join(" / ")}</p>
      )}
      {item && (
        <div class="desk judging">
          <div class="stack">
            <div class="panel stack judged">
              <p class="chips">
                <WhyChips item={item} reader={reader} />
                <CategoryChip category={item.category} reader={reader} />
                {item.question && (
                  <span class="chip">{term(`difficulty_${item.content.difficulty}`)}</span>
                )}
              </p>
              <Wordings content={item.content} picks={picks} first={lang} reader={reader} />
              {picks && (
                <p>
                  {term("right_rate")}: <RightRate picks={picks} reader={reader} />
                </p>
              )}
              <DoubtLine item={item} reader={reader} />
            </div>
            <Similar
              near={near}
              lead={t("distinct_lead")}
              action={(other) =>
                !isBarred && <SameAs item={item} other={other} action={action} reader={reader} />}
              reader={reader}
            />
          </div>
          <div class="stack">
            <Evidence item={item} reader={reader} />
            {!isBarred && (
              <Verdicts
                {...data}
                item={item}
                action={action}
                mayEdit={stafferOf(state).edits}
                reader={reader}
              />
            )}
          </div>
        </div>
      )}
      <ReviewKeys label={t("keys")} hint={t("keys_hint")} />
    </AdminPage>
  );
});

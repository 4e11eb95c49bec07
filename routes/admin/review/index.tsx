import { page } from "fresh";
import type { VNode } from "preact";
import { AdminPage } from "@/components/admin/page.tsx";
import { Pager } from "@/components/admin/pager.tsx";
import { Table } from "@/components/admin/table.tsx";
import { categoryName } from "@/components/content/chips.tsx";
import { Done } from "@/components/admin/done.tsx";
import { Asked, langFor } from "@/components/content/wordings.tsx";
import { WhyChips } from "@/components/review/reasons.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { REVIEW } from "@/content/i18n/review.ts";
import { PAGE_SIZE } from "@/lib/content/limits.ts";
import { whenWas } from "@/lib/i18n/dates.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { namesOf } from "@/lib/players/profile.ts";
import { claim, liveClaims, release } from "@/lib/review/claims.ts";
import { claimNext } from "@/lib/review/next.ts";
import { inLanguage, type Item, reviewQueue } from "@/lib/review/queue.ts";
import { readForm } from "@/lib/web/body.ts";
import { dressDesk } from "@/lib/web/content.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { pageOf } from "@/lib/web/paging.ts";
import { langIn, reviewPath } from "@/lib/web/review.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader } = ctx.state;
    const [queue, claims] = await Promise.all([reviewQueue(services), liveClaims(services)]);
    const names = await namesOf(services.kv, [...claims.values()].map(({ by }) => by));
    dressDesk(ctx, translator(REVIEW, reader)("title"));
    return page({ queue, claims, names });
  },

  /** Claims the item named by `open`, or the next one, letting go of the one named by `skip`. */
  async POST(ctx) {
    const { services, playerId } = ctx.state;
    const fields = await readForm(ctx.req);
    const [lang, queue] = [langIn(ctx.url), await reviewQueue(services)];
    const named = (field: string): Item | undefined =>
      queue.find(({ id }) => id === fields.get(field));
    const [opened, after] = [named("open"), named("skip")?.id];
    if (opened) {
      if (opened.sent?.author !== playerId) await claim(services, playerId, opened.id);
      return seeOther(ctx, reviewPath(lang, opened.id));
    }
    if (after) await release(services, playerId, after);
    const next = await claimNext(services, playerId, queue, { lang, after });
    return seeOther(ctx, reviewPath(lang, next, next || after ? undefined : "none"));
  },
});

export default define.page<typeof handler>(({ data: { queue, claims, names }, state, url }) => {
  const { reader, playerId, services: { clock } } = state;
  const t = translator(REVIEW, reader);
  const term = translator(QUESTION_TERMS, reader);
  const lang = langIn(url);
  const items = inLanguage(queue, lang);
  const { rows, links } = pageOf(items, PAGE_SIZE, url);
  const start = items.length > 0 && (
    <form id="take" method="post" action={reviewPath(lang)}>
      <button type="submit" class="button primary" autofocus>{t("start")}</button>
    </form>
  );
  const taking = ({ id, sent, content }: Item): VNode => {
    const holder = claims.get(id)?.by ?? playerId;
    if (sent?.author === playerId) return <span class="muted">{t("own")}</span>;
    if (holder !== playerId) {
      return <span class="muted">{t("taken", { name: names.get(holder) ?? "" })}</span>;
    }
    const label = t("open_this", { text: content[langFor(content, reader.lang)]?.text ?? "" });
    return (
      <button type="submit" form="take" class="button" name="open" value={id} aria-label={label}>
        {t("open")}
      </button>
    );
  };
  return (
    <AdminPage state={state} url={url} title={t("title")} lead={t("lead")} actions={start}>
      <Done url={url} t={t} />
      <nav class="row queue-filter" aria-label={t("title")}>
        {[undefined, ...LANGS].map((one) => (
          <a
            key={one}
            class="button"
            href={reviewPath(one)}
            aria-current={one === lang || undefined}
          >
            {one ? term(`lang_${one}`) : t("all")}
            <b>{t.number(inLanguage(queue, one).length)}</b>
          </a>
        ))}
      </nav>
      {items.length === 0
        ? (
          <Empty art="check-mark-button">
            <p>{t("empty")}</p>
          </Empty>
        )
        : (
          <Table
            terse
            caption={t("title")}
            rows={rows}
            columns={[
              {
                label: term("text"),
                cell: ({ content, category }) => (
                  <span class="question-link">
                    <Asked content={content} lang={lang} reader={reader} />
                    {category && <bdi class="muted">{categoryName(category, reader)}</bdi>}
                  </span>
                ),
              },
              {
                label: t("why"),
                cell: (item) => (
                  <span class="chips">
                    <WhyChips item={item} reader={reader} />
                  </span>
                ),
              },
              {
                label: t("since"),
                cell: ({ since }) =>
                  since > 0 && (
                    <time dateTime={new Date(since).toISOString()}>
                      {whenWas(since, clock.now(), reader)}
                    </time>
                  ),
              },
              { label: t("open"), bare: true, cell: taking },
            ]}
          />
        )}
      <Pager {...links} reader={reader} />
    </AdminPage>
  );
});

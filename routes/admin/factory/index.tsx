import { page } from "fresh";
import { LanguageFilter, WaitingCard } from "@/components/factory/review.tsx";
import { Notice } from "@/components/ui/form.tsx";
import { Empty, Heading, Page } from "@/components/ui/page.tsx";
import { FACTORY } from "@/content/i18n/factory.ts";
import { REWARD_COINS } from "@/lib/factory/limits.ts";
import { waitingCounts, waitingIn } from "@/lib/factory/queue.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { define, dress } from "@/lib/web/define.ts";
import { placeIn, queuePath } from "@/lib/web/factory.ts";
import { requirePermission } from "@/lib/web/staff.ts";

export const handler = define.handlers({
  async GET(ctx) {
    await requirePermission(ctx, "review_content");
    const { services: { kv, bank }, reader } = ctx.state;
    const { done, ...place } = placeIn(ctx.url);
    const [queue, counts, shelves] = await Promise.all([
      waitingIn(kv, place.in ? [place.in] : LANGS, place.after),
      waitingCounts(kv),
      bank.shelves(),
    ]);
    dress(ctx, translator(FACTORY, reader)("queue"), "factory");
    const categories = shelves.map(({ category }) => category);
    return page({ queue, counts, categories, place, done });
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { queue: { items, next }, counts, categories, place, done } = data;
  const { reader, services, playerId } = state;
  const t = translator(FACTORY, reader);
  const card = { categories, place, reader, now: services.clock.now() };
  return (
    <Page reader={reader} url={url} width="reading">
      <Heading art="factory" title={t("queue")} lead={t("queue_lead", { coins: REWARD_COINS })} />
      <LanguageFilter counts={counts} place={place} reader={reader} />
      {done && <Notice>{t(`done_${done}`)}</Notice>}
      {items.length === 0
        ? (
          <Empty art="check-mark-button">
            <p>{t("queue_empty")}</p>
          </Empty>
        )
        : (
          <ol class="stack">
            {items.map(({ author, entry: { value } }) => (
              <WaitingCard
                key={value.id}
                submission={value}
                isOwn={author === playerId}
                {...card}
              />
            ))}
          </ol>
        )}
      <div class="row spread">
        <a class="button" href="/admin">{t("to_admin")}</a>
        {next && <a class="button" href={queuePath({ ...place, after: next })}>{t("newer")}</a>}
      </div>
    </Page>
  );
});

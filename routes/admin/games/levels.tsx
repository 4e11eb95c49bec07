import { page } from "fresh";
import { AdminPage } from "@/components/admin/page.tsx";
import { Pager } from "@/components/admin/pager.tsx";
import { Art } from "@/components/ui/art.tsx";
import { Field } from "@/components/ui/form.tsx";
import { MIND } from "@/content/i18n/mind.ts";
import { MIND_LEVELS } from "@/content/i18n/mind_levels.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { captionOf } from "@/lib/mind/captions.ts";
import { DOTS } from "@/lib/mind/dots/progress.ts";
import { MIND_GAMES } from "@/lib/mind/games.ts";
import { range } from "@/lib/platform/list.ts";
import { define, dress } from "@/lib/web/define.ts";
import { pageOf } from "@/lib/web/paging.ts";

const PAGE_SIZE = 50;
const LISTED = MIND_GAMES.filter(({ levels }) => levels);

export const handler = define.handlers({
  GET(ctx) {
    dress(ctx, translator(MIND_LEVELS, ctx.state.reader)("levels"), "admin", "mind_levels");
    return page(null);
  },
});

export default define.page(({ state, url }) => {
  const { reader } = state;
  const [t, names] = [translator(MIND_LEVELS, reader), translator(MIND, reader)];
  const game = LISTED.find(({ id }) => id === url.searchParams.get("game")) ?? DOTS;
  const { id, levels = 0 } = game;
  const { rows: numbers, links } = pageOf(range(levels).map((n) => n + 1), PAGE_SIZE, url);
  return (
    <AdminPage state={state} url={url} title={t("levels")} lead={t("lead")}>
      <nav class="row level-games" aria-label={t("game")}>
        {LISTED.map((each) => (
          <a
            key={each.id}
            class={each.id === id ? "button primary" : "button"}
            href={`/admin/games/levels?game=${each.id}`}
            aria-current={each.id === id || undefined}
          >
            <Art name={each.art} />
            {names(each.id)}
          </a>
        ))}
      </nav>
      {id === "paper" && <p class="muted">{t("paper_warning")}</p>}
      <form class="panel row level-jump" action={`/mind/${id}`}>
        <Field
          label={t("number", { count: levels })}
          name="level"
          inputMode="numeric"
          maxLength={4}
          required
        />
        <button type="submit" class="button primary">{t("jump")}</button>
      </form>
      <ol class="tiles level-list">
        {numbers.map((number) => (
          <li key={number}>
            <a class="button" href={`/mind/${id}?level=${number}`}>
              <b>{t.number(number)}</b>
              <bdi>{t.digits(captionOf(id, number, reader.lang))}</bdi>
            </a>
          </li>
        ))}
      </ol>
      <Pager {...links} reader={reader} />
    </AdminPage>
  );
});

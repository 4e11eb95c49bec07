import { page } from "fresh";
import { Art, Shape, tone } from "@/components/ui/art.tsx";
import { Field } from "@/components/ui/form.tsx";
import { Heading, Page } from "@/components/ui/page.tsx";
import { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import { findRoundLink, type RoundLink } from "@/lib/board/round_link.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { reachableOrigin } from "@/lib/web/address.ts";
import { type Ctx, define, dress } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { openRound } from "@/routes/(_shared)/open_round.ts";

async function linkIn({ state, params }: Ctx): Promise<RoundLink> {
  return orRefuse(
    await findRoundLink(state.services.kv, params.id ?? "") ?? refuse("no_round_link"),
  );
}

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader } = ctx.state;
    const { teams, categories } = (await linkIn(ctx)).settings;
    const shelves = await Promise.all(categories.map((id) => services.bank.shelf(id)));
    dress(ctx, translator(BOARD_PAGES, reader)("link_title"));
    return page({
      teams,
      categories: shelves.flatMap((shelf) => shelf?.category ?? []),
      address: reachableOrigin(ctx, services.settings) + ctx.url.pathname,
    });
  },

  async POST(ctx) {
    const { settings } = await linkIn(ctx);
    return orRefuse(
      await openRound(ctx, { ...settings, helpsOff: [], link: ctx.params.id ?? null }),
    );
  },
});

export default define.page<typeof handler>(({ data, state: { reader, preferences }, url }) => {
  const t = translator(BOARD_PAGES, reader);
  return (
    <Page reader={reader} url={url} width="narrow">
      <Heading art="link" title={t("link_title")} lead={t("link_lead")} />
      <form class="panel stack" method="post">
        <p class="row">
          {data.teams.map((name, team) => (
            <span key={team} class={`chip toned ${tone(team)}`}>
              <Shape />
              <bdi>{name}</bdi>
            </span>
          ))}
        </p>
        <p class="row">
          {data.categories.map(({ id, art, name }) => (
            <span key={id} class="chip">
              <Art name={art} />
              <bdi>{inLang(name, reader.lang)}</bdi>
            </span>
          ))}
        </p>
        <Field label={t("link_address")} value={data.address} dir="ltr" readonly />
        <button type="submit" class="button primary big">{t("start")}</button>
      </form>
      {preferences.room && (
        <a class="button" href={`/r/${encodeURIComponent(preferences.room)}`}>
          {t("back_to_round")}
        </a>
      )}
    </Page>
  );
});

import { page } from "fresh";
import { RuleFields, SetupBar, TeamFields } from "@/components/board/setup.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Heading, Page } from "@/components/ui/page.tsx";
import { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import { isTitle, type Shelf } from "@/lib/bank/shelf.ts";
import { completeChoice } from "@/lib/board/deal.ts";
import { settingsOf, type SetupDraft } from "@/lib/board/draft.ts";
import { boardCategories } from "@/lib/board/offer.ts";
import { draftFrom, freshDraft } from "@/lib/board/setup_form.ts";
import { ownedHelps } from "@/lib/board/shop.ts";
import { type Help, HELP_NAMES } from "@/lib/games/board/numbers.ts";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { readPreferences, toggleFavourite } from "@/lib/players/preferences.ts";
import { CHOOSING_MS } from "@/lib/rooms/limits.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, remember, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";
import { CategorySection } from "@/routes/(_shared)/category_section.tsx";
import { openRound } from "@/routes/(_shared)/open_round.ts";

interface Data {
  draft: SetupDraft;
  shelves: Shelf[];
  bought: Help[];
  problem?: string;
}

async function setupPage(ctx: Ctx, draft: SetupDraft, refusal?: Refusal): Promise<Shown<Data>> {
  const { services, reader, playerId } = ctx.state;
  const code = ctx.url.searchParams.get("room");
  if (code !== null) await services.rooms.visit(code, ctx.state, () => CHOOSING_MS);
  const offered = await boardCategories(services, reader.lang, playerId);
  const shelves = offered.filter((shelf) =>
    draft.preset === "classic" || isTitle(shelf) || shelf.category.group === "mine"
  );
  const owned = await ownedHelps(services.kv, playerId);
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(BOARD_PAGES, reader)("name"), "setup");
  return page({ draft, shelves, bought: HELP_NAMES.filter((help) => owned[help]), problem }, {
    status,
  });
}

export const handler = define.handlers({
  GET: (ctx) =>
    setupPage(ctx, freshDraft(ctx.url.searchParams, ctx.state.preferences, ctx.state.reader.lang)),

  async POST(ctx) {
    const { services, preferences, reader: { lang } } = ctx.state;
    const form = await readForm(ctx.req);
    const draft = draftFrom(form, freshDraft(ctx.url.searchParams, preferences, lang));
    remember(ctx, { favourites: toggleFavourite(preferences, form.get("favourite")) });
    if (form.get("intent") === "random") {
      const round = { preset: draft.preset, teams: draft.teamCount, lang };
      return setupPage(ctx, {
        ...draft,
        categories: await completeChoice(services, draft.categories, round),
      });
    }
    if (form.get("intent") !== "start") return setupPage(ctx, draft);
    if (draft.preset === "classic") remember(ctx, readPreferences(form));
    const opened = await openRound(ctx, {
      ...settingsOf(draft),
      // A host who chose nothing leaves it to the dealer.
      ...draft.categories.length === 0 && { categories: null },
    });
    return opened instanceof Response ? opened : setupPage(ctx, draft, opened);
  },
});

export default define.page<typeof handler>(({ data, state: { reader, preferences }, url }) => {
  const { draft, shelves, bought, problem } = data;
  const t = translator(BOARD_PAGES, reader);
  const room = url.searchParams.get("room");
  const isSeries = draft.preset === "series";
  const other = isSeries ? "classic" : "series";
  return (
    <Page reader={reader} url={url}>
      <div class="row spread">
        <Heading
          art={isSeries ? "clapper-board" : "bullseye"}
          title={t(isSeries ? "preset_series" : "name")}
          lead={t(isSeries ? "series_tagline" : "tagline")}
        />
        {room && <a class="button" href={`/r/${encodeURIComponent(room)}`}>{t("back_to_room")}</a>}
        <a
          class="button"
          href={`/board?${new URLSearchParams({ preset: other, ...room && { room } })}`}
        >
          {t(`preset_${other}`)}
        </a>
      </div>
      <form class="stack setup" method="post" action={url.pathname + url.search}>
        <Problem message={problem} />
        <div class="setup-top">
          <TeamFields draft={draft} t={t} />
          <RuleFields draft={draft} t={t} bought={bought} />
        </div>
        <CategorySection
          shelves={shelves}
          chosen={draft.categories}
          favourites={preferences.favourites}
          query={draft.query}
          reader={reader}
        />
        <SetupBar draft={draft} t={t} />
      </form>
    </Page>
  );
});

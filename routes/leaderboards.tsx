import { page } from "fresh";
import { z } from "zod";
import { FairPlayNotice } from "@/components/fairplay/case.tsx";
import { Board, RankList } from "@/components/ranking/board.tsx";
import { Countries } from "@/components/ranking/countries.tsx";
import { RankCard } from "@/components/ranking/rank_card.tsx";
import { Heading, Page } from "@/components/ui/page.tsx";
import { CONDUCT } from "@/content/i18n/conduct.ts";
import { FAIR_PLAY } from "@/content/i18n/fair_play.ts";
import { RANKING } from "@/content/i18n/ranking.ts";
import { caseOf } from "@/lib/fairplay/case.ts";
import { monthName, whenWillBe } from "@/lib/i18n/dates.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { balancesOf } from "@/lib/ledger/ledger.ts";
import { countryOf } from "@/lib/ranking/country.ts";
import { leaderboard, whyUnranked } from "@/lib/ranking/leaderboard.ts";
import { chooseCountry, memberOf, refreshRankings } from "@/lib/ranking/member.ts";
import { pastSeasons, seasonEndsAt } from "@/lib/ranking/seasons.ts";
import { countryTable, currentSeason, seasonTable } from "@/lib/ranking/tables.ts";
import { readForm } from "@/lib/web/body.ts";
import { define, dress, seeOther } from "@/lib/web/define.ts";
import { spendPost } from "@/lib/web/duels.ts";
import { orRefuse, Refused } from "@/lib/web/problems.ts";

const TABS = ["all", "season", "survival", "cups", "ranks"] as const;
const PLAY_PATHS: Record<string, string> = { survival: "/survival", cups: "/duels" };
const countrySchema = z.string().max(2).catch("?");
const tabSchema = z.enum(TABS).catch("all");

export const handler = define.handlers({
  async GET(ctx) {
    const { services, playerId, reader } = ctx.state;
    const { kv, clock } = services;
    const tab = tabSchema.parse(ctx.url.searchParams.get("board"));
    const seasons = tab === "season" ? await pastSeasons(services) : [];
    const past = seasons.find((month) => month === ctx.url.searchParams.get("month"));
    const month = past ?? currentSeason(services);
    const country = tab === "cups"
      ? countryOf(ctx.url.searchParams.get("country"), reader.lang)
      : null;
    const table = tab === "season"
      ? seasonTable(month)
      : country
      ? countryTable(country.code)
      : tab;
    // So that nobody waits for the daily job to see that their time has come.
    await refreshRankings(services, playerId);
    const [board, why, balances, known, member] = await Promise.all([
      tab === "ranks" ? null : leaderboard(kv, table, playerId),
      whyUnranked(services, playerId),
      balancesOf(kv, playerId, ["competition", "answers"]),
      caseOf(kv, playerId, clock.now()),
      memberOf(kv, playerId),
    ]);
    const yours = countryOf(member.country, reader.lang);
    dress(ctx, translator(RANKING, reader)("title"), "leaderboards");
    return page({ tab, table, seasons, past, month, board, why, balances, known, country, yours });
  },

  async POST(ctx) {
    const { services, playerId, reader } = ctx.state;
    const code = countrySchema.parse((await readForm(ctx.req)).get("country"));
    if (code && !countryOf(code, reader.lang)) throw new Refused(refuse("bad_country"));
    orRefuse(spendPost(ctx));
    await chooseCountry(services, playerId, code || undefined);
    return seeOther(ctx, `/leaderboards?board=cups${code && `&country=${code}`}`);
  },
});

export default define.page<typeof handler>(
  ({ data, state: { reader, services, playerId }, url }) => {
    const { tab, table, seasons, past, month, board, why, balances, known, country, yours } = data;
    const t = translator(RANKING, reader);
    const now = services.clock.now();
    const playPath = past || (country && country !== yours)
      ? null
      : PLAY_PATHS[tab] ?? "/adventure";
    return (
      <Page reader={reader} url={url} width="reading">
        <Heading art="trophy" title={t("title")} />
        <FairPlayNotice known={known} now={now} reader={reader} />
        <nav class="tabs" aria-label={t("title")}>
          {TABS.map((name) => (
            <a
              key={name}
              class="button"
              href={`/leaderboards?board=${name}`}
              aria-current={name === tab || undefined}
            >
              {t(`tab_${name}`)}
            </a>
          ))}
        </nav>
        {tab === "season" && (
          <div class="row spread">
            <h2>{t("season_of", { month: monthName(month, reader) })}</h2>
            {!past && (
              <span class="chip">
                {t("season_ends", { when: whenWillBe(seasonEndsAt(services), now, reader) })}
              </span>
            )}
          </div>
        )}
        {tab === "cups" && <Countries shown={country} yours={yours} reader={reader} />}
        {board
          ? (
            <Board
              board={board}
              viewer={playerId}
              flairs={services.site.flairs}
              why={why}
              playPath={playPath}
              isCups={tab === "cups"}
              reader={reader}
            />
          )
          : (
            <>
              <RankCard {...balances} reader={reader} />
              <RankList reader={reader} />
            </>
          )}
        {seasons.length > 0 && (
          <nav class="row seasons" aria-label={t("past_seasons")}>
            <h2>{t("past_seasons")}</h2>
            {seasons.map((season) => (
              <a
                key={season}
                class="button"
                href={`/leaderboards?board=season&month=${season}`}
                aria-current={season === past || undefined}
              >
                {monthName(season, reader)}
              </a>
            ))}
          </nav>
        )}
        <div class="row centre">
          <a class="link" href="/fair-play">{translator(FAIR_PLAY, reader)("title")}</a>
          {board?.top.some(({ player }) => player !== playerId) && (
            <a class="link" href={`/report-name?${new URLSearchParams({ table })}`}>
              {translator(CONDUCT, reader)("report_name")}
            </a>
          )}
        </div>
      </Page>
    );
  },
);

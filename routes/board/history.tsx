import { page } from "fresh";
import { z } from "zod";
import { verdict } from "@/components/board/result.tsx";
import { Art, tone } from "@/components/ui/art.tsx";
import { Empty, Heading, Page } from "@/components/ui/page.tsx";
import { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import { historyOf } from "@/lib/board/history.ts";
import { whenWas } from "@/lib/i18n/dates.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { define, dress } from "@/lib/web/define.ts";

const momentSchema = z.coerce.number().positive().catch(Infinity);

export const handler = define.handlers({
  async GET(ctx) {
    const { services, playerId, reader } = ctx.state;
    dress(ctx, translator(BOARD_PAGES, reader)("history"));
    return page(
      await historyOf(
        services.kv,
        playerId,
        momentSchema.parse(ctx.url.searchParams.get("before")),
      ),
    );
  },
});

export default define.page<typeof handler>(
  ({ data: { rounds, older }, state: { reader, services }, url }) => {
    const t = translator(BOARD_PAGES, reader);
    return (
      <Page reader={reader} url={url} width="reading">
        <Heading art="trophy" title={t("history")} />
        {rounds.length === 0 && (
          <Empty art="bullseye">
            <p>{t("history_empty")}</p>
            <a class="button primary big" href="/board">{t("new_round")}</a>
          </Empty>
        )}
        {rounds.map((round) => (
          <a key={round.id} class="panel stack plain" href={`/board/results/${round.id}`}>
            <div class="row spread">
              <h2>{verdict({ result: round, t })}</h2>
              <span class="muted">{whenWas(round.finishedAt, services.clock.now(), reader)}</span>
            </div>
            <p class="row">
              {round.teams.map(({ team, name, score }) => (
                <span key={team} class={`chip toned ${tone(team)}`}>
                  <bdi>{name}</bdi> {t.number(score)}
                </span>
              ))}
            </p>
            <p class="row">
              {round.categories.map(({ art, name }, index) => (
                <Art key={index} name={art} alt={inLang(name, reader.lang)} lazy />
              ))}
            </p>
          </a>
        ))}
        {older && <a class="button" href={`?before=${older}`}>{t("older")}</a>}
      </Page>
    );
  },
);

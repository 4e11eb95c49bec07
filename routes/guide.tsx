import { page } from "fresh";
import type { VNode } from "preact";
import { HELP_ART, SURPRISE_ART } from "@/components/board/pictures.ts";
import type { GameEntry } from "@/components/rooms/game_entry.ts";
import { HowToPlay } from "@/components/rooms/how_to_play.tsx";
import { LOOKS } from "@/components/solo/looks.ts";
import { Art } from "@/components/ui/art.tsx";
import { Fact, Heading, Page } from "@/components/ui/page.tsx";
import { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import { GUIDE } from "@/content/i18n/guide.ts";
import { SITE } from "@/content/i18n/site.ts";
import { SOLO } from "@/content/i18n/solo.ts";
import { GAMES } from "@/games.ts";
import { HELP_NAMES, SURPRISE_NAMES } from "@/lib/games/board/numbers.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { define, dress } from "@/lib/web/define.ts";

const BOARD_TOPICS = [
  ["round", "stopwatch"],
  ["host_cards", "balance-scale"],
  ["wheel", "ferris-wheel"],
  ["keys", "keyboard"],
  ["phones", "mobile-phone"],
  ["link", "link"],
] as const;

export const handler = define.handlers({
  GET(ctx) {
    dress(ctx, translator(SITE, ctx.state.reader)("guide"));
    return page(null);
  },
});

function BoardInFull({ reader }: { reader: Reader }): VNode {
  const [t, board] = [translator(GUIDE, reader), translator(BOARD_PAGES, reader)];
  return (
    <>
      {BOARD_TOPICS.map(([topic, art]) => (
        <Fact key={topic} art={art} name={t(topic)}>{t(`${topic}_text`)}</Fact>
      ))}
      <h3>{t("surprises")}</h3>
      <p>{t("surprises_text")}</p>
      <div class="tiles">
        {SURPRISE_NAMES.map((name) => (
          <Fact key={name} art={SURPRISE_ART[name]} name={board(`surprise_${name}`)}>
            {board(`surprise_${name}_does`)}
          </Fact>
        ))}
      </div>
      <h3>{board("helps")}</h3>
      <p>{t("helps_text")}</p>
      <div class="tiles">
        {HELP_NAMES.map((name) => (
          <Fact key={name} art={HELP_ART[name]} name={board(`help_${name}`)}>
            {board(`help_${name}_does`)}
          </Fact>
        ))}
      </div>
    </>
  );
}

function GameGuide({ game, reader }: { game: GameEntry; reader: Reader }): VNode {
  const t = translator(game.words, reader);
  return (
    <section class="panel stack" id={game.id}>
      <h2>
        <Art name={game.art} lazy /> {t("name")}
      </h2>
      <HowToPlay t={t} />
      {game.id === "board" && <BoardInFull reader={reader} />}
    </section>
  );
}

export default define.page(({ state: { reader, services: { site } }, url }) => {
  const games = [...GAMES.values()].filter(({ id }) => !site.isHidden(id));
  const modes = (["adventure", "survival", "daily"] as const).filter((id) => !site.isHidden(id));
  const t = translator(GUIDE, reader);
  return (
    <Page reader={reader} url={url} width="reading">
      <Heading art="open-book" title={translator(SITE, reader)("guide")} lead={t("lead")} />
      <div class="panel stack">
        <Fact art="party-popper" name={t("night")}>{t("night_text")}</Fact>
        <Fact art="robot" name={t("bots")}>{t("bots_text")}</Fact>
      </div>
      {games.map((game) => <GameGuide key={game.id} game={game} reader={reader} />)}
      {!site.isHidden("duels") && (
        <div class="panel" id="duels">
          <Fact art="crossed-swords" name={t("duels")}>{t("duels_text")}</Fact>
        </div>
      )}
      {modes.length > 0 && (
        <section class="panel stack" id="alone">
          <h2>{t("alone")}</h2>
          {modes.map((mode) => (
            <Fact key={mode} art={LOOKS[mode].art} name={translator(SOLO, reader)(mode)}>
              {t(`${mode}_text`)}
            </Fact>
          ))}
        </section>
      )}
      {!site.isHidden("mind") && (
        <div class="panel" id="mind">
          <Fact art="brain" name={t("mind")}>{t("mind_text")}</Fact>
        </div>
      )}
    </Page>
  );
});

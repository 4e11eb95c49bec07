import { page } from "fresh";
import type { VNode } from "preact";
import { HELP_ART, SURPRISE_ART } from "@/components/board/pictures.ts";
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
import type { Site } from "@/lib/site/site.ts";
import { define, dress } from "@/lib/web/define.ts";

const BOARD_TOPICS = [
  ["round", "stopwatch"],
  ["host_cards", "balance-scale"],
  ["wheel", "ferris-wheel"],
  ["keys", "keyboard"],
  ["phones", "mobile-phone"],
  ["link", "link"],
] as const;
const SOLO_MODES = ["adventure", "survival", "daily"] as const;
const OTHER_TOPICS = [["duels", "crossed-swords"], ["kids", "teddy-bear"], [
  "mind",
  "brain",
]] as const;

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

interface Topic {
  id: string;
  art: string;
  name: string;
  body: VNode;
}

/** What the guide explains: only what the owner has left open. */
function topicsFor(reader: Reader, site: Site): Topic[] {
  const t = translator(GUIDE, reader);
  const games = [...GAMES.values()].map(({ id, art, words }): Topic => {
    const game = translator(words, reader);
    const body = (
      <>
        <HowToPlay t={game} />
        {id === "board" && <BoardInFull reader={reader} />}
      </>
    );
    return { id, art, name: game("name"), body };
  });
  const others = OTHER_TOPICS.map(([id, art]): Topic => (
    { id, art, name: t(id), body: <p>{t(`${id}_text`)}</p> }
  ));
  const alone = SOLO_MODES.map((mode): Topic => ({
    id: mode,
    art: LOOKS[mode].art,
    name: translator(SOLO, reader)(mode),
    body: <p>{t(`${mode}_text`)}</p>,
  }));
  return [...games, ...alone, ...others].filter(({ id }) => !site.isHidden(id));
}

export default define.page(({ state: { reader, services: { site } }, url }) => {
  const t = translator(GUIDE, reader);
  const topics = topicsFor(reader, site);
  return (
    <Page reader={reader} url={url} width="reading">
      <Heading art="open-book" title={translator(SITE, reader)("guide")} lead={t("lead")} />
      <nav class="tiles" style="--tile:min(10rem,40vw)" aria-label={t("contents")}>
        {topics.map(({ id, art, name }) => (
          <a key={id} class="button" href={`#${id}`}>
            <Art name={art} lazy />
            <span class="grow">{name}</span>
          </a>
        ))}
      </nav>
      <div class="panel stack">
        <Fact art="party-popper" name={t("night")}>{t("night_text")}</Fact>
        <Fact art="robot" name={t("bots")}>{t("bots_text")}</Fact>
      </div>
      {topics.map(({ id, art, name, body }) => (
        <section key={id} class="panel stack" id={id}>
          <h2>
            <Art name={art} lazy /> {name}
          </h2>
          {body}
        </section>
      ))}
    </Page>
  );
});

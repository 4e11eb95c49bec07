import { page } from "fresh";
import type { VNode } from "preact";
import { DuelsDoor } from "@/components/duels/door.tsx";
import { FamilyDoor } from "@/components/family/intro.tsx";
import { MindDoor } from "@/components/mind/door.tsx";
import { InstallBar } from "@/components/offline/install_bar.tsx";
import { BotsForm } from "@/components/rooms/bots_form.tsx";
import { CodeForm } from "@/components/rooms/code_form.tsx";
import { NoticeToAll } from "@/components/site/notes.tsx";
import { SoloModes } from "@/components/solo/modes.tsx";
import { Art, hueStyle, tone } from "@/components/ui/art.tsx";
import { Page } from "@/components/ui/page.tsx";
import { BOARD } from "@/content/i18n/board.ts";
import { SITE } from "@/content/i18n/site.ts";
import { GAMES } from "@/games.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { WAY_BACK_MS } from "@/lib/rooms/limits.ts";
import { type Room, seatOf } from "@/lib/rooms/room.ts";
import { runningNotice } from "@/lib/site/notice.ts";
import type { Site } from "@/lib/site/site.ts";
import { define, dress, remember, type State } from "@/lib/web/define.ts";

const MORE = [
  ["/tv", "tv", "television"],
  ["/offline", "offline", "airplane"],
  ["/mine", "mine", "memo"],
  ["/factory", "factory", "factory"],
  ["/shop", "shop", "shopping-bags"],
  ["/board/history", "history", "scroll"],
  ["/leaderboards", "leaderboards", "trophy"],
] as const;
const SAMPLE_COLUMNS = ["soccer-ball", "mosque", "ringed-planet", "camel"];
const SAMPLE_ROWS = [[200, 3], [400, 0], [600, 2]] as const;

/** The room that the visitor was last in, if they can go back to it. */
async function lastRoom({ services, preferences, playerId, address }: State): Promise<Room | null> {
  const room = await services.rooms.find(preferences.room, { playerId, address });
  return room instanceof Refusal || seatOf(room, playerId) === null || room.nightEnded
    ? null
    : room;
}

export const handler = define.handlers({
  async GET(ctx) {
    dress(ctx, undefined, "home");
    const room = ctx.state.preferences.room ? await lastRoom(ctx.state) : null;
    if (!room) remember(ctx, { room: "" });
    const isRecent = room && ctx.state.services.clock.now() - room.activeAt <= WAY_BACK_MS;
    return page({ wayBack: isRecent ? { code: room.code, game: room.game } : null });
  },
});

function BoardFeature({ reader }: { reader: Reader }): VNode {
  const [t, board] = [translator(SITE, reader), translator(BOARD, reader)];
  return (
    <section class="feature hued" style={hueStyle(215)}>
      <div class="stack">
        <div>
          <h2>{board("name")}</h2>
          <p>{board("tagline")}</p>
        </div>
        <div class="row">
          <a class="button primary big" href="/board">{t("play_now")}</a>
          <a class="button" href="/board?preset=series">{t("series")}</a>
        </div>
      </div>
      <div class="mini-board" aria-hidden="true">
        {SAMPLE_COLUMNS.map((art) => (
          <span key={art}>
            <Art name={art} lazy />
          </span>
        ))}
        {SAMPLE_ROWS.map(([value, colour]) =>
          SAMPLE_COLUMNS.map((art) => <b key={art} class={tone(colour)}>{t.number(value)}</b>)
        )}
      </div>
    </section>
  );
}

function PartyGames({ reader, site }: { reader: Reader; site: Site }): VNode | null {
  const games = [...GAMES.values()].filter(({ id }) => id !== "board" && !site.isHidden(id));
  if (games.length === 0) return null;
  return (
    <section class="stack">
      <h2>{translator(SITE, reader)("party")}</h2>
      <ul class="games">
        {games.map(({ id, art, hue, words }) => (
          <li key={id}>
            <a class="game-tile hued" style={hueStyle(hue)} href={`/play/${id}`}>
              <Art name={art} lazy />
              <h3>{translator(words, reader)("name")}</h3>
              <p>{translator(words, reader)("tagline")}</p>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default define.page<typeof handler>(({ data: { wayBack }, state, url }) => {
  const { reader, services: { site, clock } } = state;
  const notice = runningNotice(site.options, clock.now());
  const t = translator(SITE, reader);
  const lastGame = wayBack && GAMES.get(wayBack.game);
  return (
    <Page reader={reader} url={url}>
      {lastGame && (
        <div class="panel row">
          <Art name={lastGame.art} />
          <b class="grow">{t("way_back", { game: translator(lastGame.words, reader)("name") })}</b>
          <a class="button primary" href={`/r/${wayBack.code}`}>{t("go_back")}</a>
        </div>
      )}
      {notice && <NoticeToAll notice={notice} reader={reader} />}
      <section class="hero">
        <div>
          <h1>
            {t("hero")} <em>{t("hero_accent")}</em>
          </h1>
          <p class="muted">{t("description")}</p>
          {!site.isHidden("quiz") && <BotsForm game="quiz" label={t("quick_quiz")} />}
        </div>
        <CodeForm action="/join" label={t("have_code")} button={t("join")} />
      </section>
      {!site.isHidden("board") && <BoardFeature reader={reader} />}
      <PartyGames reader={reader} site={site} />
      {!site.isHidden("duels") && <DuelsDoor reader={reader} />}
      <SoloModes reader={reader} site={site} />
      {!site.isHidden("kids") && <FamilyDoor reader={reader} />}
      <MindDoor reader={reader} site={site} />
      <nav aria-label={t("more")}>
        <ul class="tiles more">
          {MORE.map(([path, key, art]) => (
            <li key={key}>
              <a class="button" href={path}>
                <Art name={art} lazy />
                {t(key)}
              </a>
            </li>
          ))}
        </ul>
      </nav>
      <InstallBar reader={reader} />
    </Page>
  );
});

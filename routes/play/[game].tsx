import { page } from "fresh";
import { BotsForm } from "@/components/rooms/bots_form.tsx";
import { GameBanner } from "@/components/rooms/game_banner.tsx";
import type { GameEntry } from "@/components/rooms/game_entry.ts";
import { HowToPlay } from "@/components/rooms/how_to_play.tsx";
import { Field, Problem } from "@/components/ui/form.tsx";
import { Page } from "@/components/ui/page.tsx";
import { SITE } from "@/content/i18n/site.ts";
import { GAMES } from "@/games.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { startWithBots } from "@/lib/rooms/practice.ts";
import type { Room } from "@/lib/rooms/room.ts";
import { acceptName } from "@/lib/rooms/seats.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, remember, seeOther } from "@/lib/web/define.ts";
import { formProblem, Refused } from "@/lib/web/problems.ts";

interface Data {
  game: GameEntry;
  name: string;
  problem?: string;
}

function gameIn(ctx: Ctx): GameEntry {
  const game = GAMES.get(ctx.params.game ?? "");
  if (!game) throw new Refused(refuse("not_found"));
  dress(ctx, translator(game.words, ctx.state.reader)("name"));
  return game;
}

function playBots({ state }: Ctx, game: GameEntry): Promise<Room | Refusal> {
  const { services, preferences, reader } = state;
  if (!game.rules.botMove) throw new Refused(refuse("no_game"));
  const known = acceptName(preferences.name, true);
  const name = known instanceof Refusal ? translator(SITE, reader)("guest") : known;
  return startWithBots(services.rooms, state, { game: game.id, name, lang: reader.lang });
}

export const handler = define.handlers({
  GET: (ctx) => page<Data>({ game: gameIn(ctx), name: ctx.state.preferences.name }),

  async POST(ctx) {
    const { services, reader } = ctx.state;
    const game = gameIn(ctx);
    const form = await readForm(ctx.req);
    const name = form.get("name") ?? "";
    const room = form.has("bots")
      ? await playBots(ctx, game)
      : await services.rooms.create(ctx.state, { game: game.id, name, lang: reader.lang });
    if (room instanceof Refusal) {
      const { problem, status } = formProblem(ctx, room);
      return page<Data>({ game, name, problem }, { status });
    }
    if (!form.has("bots")) remember(ctx, { name: room.seats[room.host]?.name ?? "" });
    return seeOther(ctx, `/r/${room.code}`);
  },
});

export default define.page<typeof handler>(
  ({ data: { game, name, problem }, state: { reader }, url }) => {
    const t = translator(SITE, reader);
    return (
      <Page reader={reader} url={url} width="narrow">
        <GameBanner game={game} reader={reader} />
        {game.rules.botMove && <BotsForm game={game.id} label={t("try_with_bots")} />}
        <form class="panel stack" method="post">
          <div>
            <h2>{t("with_friends")}</h2>
            <p class="muted">{t("with_friends_how")}</p>
          </div>
          <Problem message={problem} />
          <Field
            label={t("your_name")}
            name="name"
            value={name}
            aria-invalid={!!problem}
            required
          />
          <button type="submit" class="button primary big">{t("open_room")}</button>
        </form>
        <div class="panel">
          <HowToPlay t={translator(game.words, reader)} />
        </div>
      </Page>
    );
  },
);

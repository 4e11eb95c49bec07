import { GameBanner } from "@/components/rooms/game_banner.tsx";
import { Field, Problem } from "@/components/ui/form.tsx";
import { Empty, Page } from "@/components/ui/page.tsx";
import { SITE } from "@/content/i18n/site.ts";
import { GAMES } from "@/games.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Room } from "@/lib/rooms/room.ts";
import { barredFrom } from "@/lib/rooms/seats.ts";
import { type Ctx, dress } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";

const CLAIM_CHECK_SECONDS = 2;

/** For a device that has asked the host for its old seat. */
function waitingPage(ctx: Ctx, room: Room): Promise<Response> {
  const { reader } = ctx.state;
  const t = translator(SITE, reader);
  return ctx.render(
    <Page reader={reader} url={ctx.url} width="narrow">
      <Empty art="hourglass-not-done">
        <h1 class="code">{room.code}</h1>
        <p role="status">{t("claiming")}</p>
        <form method="post" action={`/r/${room.code}`}>
          <button type="submit" class="button" name="withdraw" value="1">{t("withdraw")}</button>
        </form>
      </Empty>
    </Page>,
    { headers: { refresh: String(CLAIM_CHECK_SECONDS) } },
  );
}

/** What is worth saying before a name is typed in vain. */
function whyShut(room: Room, playerId: string): Refusal | undefined {
  if (room.nightEnded) return refuse("room_ended");
  return barredFrom(room.seats).has(playerId) ? refuse("removed_by_host") : undefined;
}

/** Asks someone with no seat for their name. */
export function seatPage(
  ctx: Ctx,
  room: Room,
  typed?: string,
  refused?: Refusal,
): Promise<Response> {
  const { reader, preferences, playerId } = ctx.state;
  const t = translator(SITE, reader);
  const game = GAMES.get(room.game);
  dress(ctx, t("join_title"));
  if (room.claims.some((claim) => claim.playerId === playerId)) return waitingPage(ctx, room);

  const refusal = refused ?? whyShut(room, playerId);
  const { problem, status } = formProblem(ctx, refusal);
  const mayBeTheirs = ["name_taken", "room_locked", "room_full"].includes(refusal?.code ?? "");
  return ctx.render(
    <Page reader={reader} url={ctx.url} width="narrow">
      {game && <GameBanner game={game} reader={reader} code={room.code} />}
      <form class="panel stack" method="post" action={`/r/${room.code}`}>
        <Problem message={problem} />
        <Field
          label={t("your_name")}
          name="name"
          value={typed ?? preferences.name}
          aria-invalid={!!refused}
          required
          autofocus
        />
        <button type="submit" class="button primary big">{t("join")}</button>
        {mayBeTheirs && (
          <button type="submit" class="button" name="takeover" value="1">{t("claim")}</button>
        )}
      </form>
      <a class="button" href={`/tv/${room.code}`}>{t("just_watch")}</a>
    </Page>,
    { status },
  );
}

import { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import { startRound } from "@/lib/board/start_round.ts";
import type { BoardSettings } from "@/lib/games/board/settings.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { acceptName } from "@/lib/rooms/seats.ts";
import { type Ctx, seeOther } from "@/lib/web/define.ts";

/** Starts a round for the visitor, in the room that `?room=` names or in a new one. */
export async function openRound(ctx: Ctx, settings: BoardSettings): Promise<Response | Refusal> {
  const { services, preferences, reader } = ctx.state;
  const known = acceptName(preferences.name, true);
  const room = await startRound(services.rooms, ctx.state, {
    settings,
    hostName: known instanceof Refusal ? translator(BOARD_PAGES, reader)("default_host") : known,
    lang: reader.lang,
    code: ctx.url.searchParams.get("room"),
  });
  return room instanceof Refusal ? room : seeOther(ctx, `/r/${room.code}`);
}

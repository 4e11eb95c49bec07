import { gameFace } from "@/components/rooms/game_entry.ts";
import { ROOM } from "@/content/i18n/room.ts";
import { GAMES } from "@/games.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import {
  type Catalog,
  type Reader,
  translator,
  type Words,
  wordsFor,
} from "@/lib/i18n/translate.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import type { Room } from "@/lib/rooms/room.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import { reachableOrigin } from "@/lib/web/address.ts";
import { type Ctx, dress } from "@/lib/web/define.ts";
import { formProblem, Refused } from "@/lib/web/problems.ts";

const REFRESH_SECONDS = 3;

interface Options {
  isTv?: boolean;
  refusal?: Refusal;
  draft?: string;
}

const wordsOf = memoByObject((_: Catalog) => new Map<string, Words>());

/** Made once for each kind of reader, and frozen so that its JSON is made once too. */
function keptWords(messages: Catalog, reader: Reader): Words {
  const [kept, kind] = [wordsOf(messages), `${reader.lang} ${reader.latinDigits}`];
  const words = kept.get(kind) ?? Object.freeze(wordsFor(messages, reader));
  kept.set(kind, words);
  return words;
}

/** When a page with script off loads itself again. Never under a text box or the menu. */
function refreshSeconds(view: RoomView, menuOpen: boolean): number | null {
  if (view.typing || menuOpen) return null;
  const untilDeadline = view.remainingMs === null ? Infinity : Math.ceil(view.remainingMs / SECOND);
  const isAlone = view.you?.isHost && view.roster?.length === 1 && !view.lobby;
  const seconds = Math.min(untilDeadline, isAlone ? Infinity : REFRESH_SECONDS);
  return seconds === Infinity ? null : Math.max(1, seconds);
}

/** A room as one seat, or the TV, sees it. */
export function roomPage(ctx: Ctx, room: Room, options: Options = {}): Promise<Response> {
  const { isTv = false, refusal, draft } = options;
  const { services, playerId, preferences } = ctx.state;
  const game = GAMES.get(room.game);
  if (!game) throw new Refused(refuse("no_game"));
  const { reader } = ctx.state;
  const view = services.rooms.view(room, { playerId: isTv ? null : playerId, lang: reader.lang });
  const menuOpen = !isTv && ctx.url.searchParams.has("menu");
  const seconds = refreshSeconds(view, menuOpen);
  const { problem, status } = formProblem(ctx, refusal);
  const { sound, playful, music, track } = preferences;

  dress(ctx, translator(game.words, reader)("name"), "room", game.id);
  ctx.state.stage = true;
  ctx.state.playing = { game: game.id, name: view.you?.name };
  if (seconds) ctx.state.refresh = { seconds, path: `/${isTv ? "tv" : "r"}/${room.code}` };
  return ctx.render(
    <game.Island
      view={view}
      words={keptWords(game.words, reader)}
      roomWords={keptWords(ROOM, reader)}
      games={[...GAMES.values()].map((entry) => ({
        ...gameFace(entry, reader),
        ...services.site.isHidden(entry.id) && { isClosed: true },
      }))}
      isTv={isTv}
      origin={reachableOrigin(ctx, services.settings)}
      sound={{ sound, playful, music, track }}
      menuOpen={menuOpen}
      problem={problem}
      draft={draft}
    />,
    { status },
  );
}

import { asset } from "fresh/runtime";
import { ADVENTURE_ART, BOARD_ART, HOME_ART } from "@/components/offline/pictures.ts";
import { linkedFrom } from "@/lib/app_cache/links.ts";
import { OFFLINE_ADVENTURE, OFFLINE_BOARD, OFFLINE_HOME } from "@/lib/app_cache/protocol.ts";
import { LOOK_NAMES } from "@/lib/bank/mine/categories.ts";
import { offlineUrls } from "@/lib/mind/offline.ts";
import { OFFLINE_MIND_GAMES } from "@/lib/offline/mind_games.ts";
import type { KeepablePages } from "@/lib/web/app_cache.ts";
import type { Ctx } from "@/lib/web/define.ts";

type Needs = (html: string, ctx: Ctx) => Promise<string[]>;

function withArt(html: string, names: string[]): string[] {
  const later = ["/icons.svg", "/logo.svg", ...names.map((name) => `/art/${name}.svg`)];
  return [...linkedFrom(html), ...later.map(asset)];
}

/** The picture of every category, so that the list says nothing of what a player has chosen. */
function withCategories(names: string[]): Needs {
  return async (html, { state }) => {
    const shelves = await state.services.bank.shelves();
    return withArt(html, [...names, ...LOOK_NAMES, ...shelves.map(({ category }) => category.art)]);
  };
}

/** Every page that the service worker may keep. */
export const OFFLINE_PAGES: KeepablePages = new Map<string, Needs>([
  [OFFLINE_HOME, (html) => Promise.resolve(withArt(html, HOME_ART))],
  [OFFLINE_BOARD, withCategories(BOARD_ART)],
  [OFFLINE_ADVENTURE, withCategories(ADVENTURE_ART)],
  ...OFFLINE_MIND_GAMES.map((game): [string, Needs] => [
    `/mind/${game.id}`,
    (html) => Promise.resolve(offlineUrls(game, html)),
  ]),
]);

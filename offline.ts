import { asset } from "fresh/runtime";
import { ADVENTURE_ART, BOARD_ART, HOME_ART } from "@/components/offline/pictures.ts";
import { linkedFrom } from "@/lib/app_cache/links.ts";
import { OFFLINE_ADVENTURE, OFFLINE_BOARD, OFFLINE_HOME } from "@/lib/app_cache/protocol.ts";
import { offlineUrls } from "@/lib/mind/offline.ts";
import { OFFLINE_MIND_GAMES } from "@/lib/offline/mind_games.ts";
import type { Needs } from "@/lib/web/app_cache.ts";

function withArt(html: string, names: string[]): string[] {
  const later = ["/icons.svg", "/logo.svg", ...names.map((name) => `/art/${name}.svg`)];
  return [...linkedFrom(html), ...later.map(asset)];
}

/** Every page that the service worker may keep. */
export const OFFLINE_PAGES: ReadonlyMap<string, Needs> = new Map<string, Needs>([
  [OFFLINE_HOME, (html) => withArt(html, HOME_ART)],
  [OFFLINE_BOARD, (html) => withArt(html, BOARD_ART)],
  [OFFLINE_ADVENTURE, (html) => withArt(html, ADVENTURE_ART)],
  ...OFFLINE_MIND_GAMES.map((game): [string, Needs] => [
    `/mind/${game.id}`,
    (html) => offlineUrls(game, html),
  ]),
]);

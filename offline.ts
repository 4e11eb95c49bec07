import { RESULT_ART } from "@/components/mind/pictures.ts";
import { ADVENTURE_ART, BOARD_ART, HOME_ART } from "@/components/offline/pictures.ts";
import { OFFLINE_ADVENTURE, OFFLINE_BOARD, OFFLINE_HOME } from "@/lib/app_cache/protocol.ts";
import { packPaths } from "@/lib/mind/packs.ts";
import { OFFLINE_MIND_GAMES } from "@/lib/offline/mind_games.ts";

function pictures(art: string[]): string[] {
  return ["/icons.svg", "/logo.svg", ...art.map((name) => `/art/${name}.svg`)];
}

/** Every page that the service worker may keep, with the files that it asks for after it has loaded. */
export const OFFLINE_PAGES: ReadonlyMap<string, string[]> = new Map([
  [OFFLINE_HOME, pictures(HOME_ART)],
  [OFFLINE_BOARD, pictures(BOARD_ART)],
  [OFFLINE_ADVENTURE, pictures(ADVENTURE_ART)],
  ...OFFLINE_MIND_GAMES.map((game): [string, string[]] => [
    `/mind/${game.id}`,
    [...pictures(Object.values(RESULT_ART)), ...packPaths(game)],
  ]),
]);

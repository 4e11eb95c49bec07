import { asset } from "fresh/runtime";
import { linkedFrom } from "@/lib/app_cache/links.ts";
import type { MindGame } from "./game.ts";
import { packPaths } from "./packs.ts";

/** What the frame shows only later in a game. */
export const RESULT_ART = { record: "trophy", done: "glowing-star", over: "hourglass-done" };

/**
 * Every file that a game needs with no network. `html` is its page, which alone knows the hashed
 * names of its scripts and the font of its language.
 */
export function offlineUrls(game: MindGame, html: string): string[] {
  const later = [
    "/icons.svg",
    ...Object.values(RESULT_ART).map((name) => `/art/${name}.svg`),
    ...packPaths(game),
    ...game.files ?? [],
  ];
  return [...new Set([...linkedFrom(html), ...later.map(asset)])];
}

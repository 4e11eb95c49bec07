import { DUEL_LOOK } from "@/components/duels/parts.tsx";
import { gameFace } from "@/components/rooms/game_entry.ts";
import type { GameFace } from "@/components/rooms/screen.ts";
import { LOOKS } from "@/components/solo/looks.ts";
import { DUELS } from "@/content/i18n/duels.ts";
import { GAME_NAMES } from "@/content/i18n/game_names.ts";
import { SOLO } from "@/content/i18n/solo.ts";
import { GAMES } from "@/games.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

const OTHERS = [
  ["kids", "teddy-bear"],
  ["mind", "brain"],
  ["lamha", "eye"],
  ["dots", "blue-circle"],
  ["squares", "blue-square"],
  ["words", "input-latin-letters"],
  ["search", "magnifying-glass-tilted-left"],
  ["paper", "newspaper"],
] as const;

export type SiteGameFace = Pick<GameFace, "id" | "name" | "art">;

/** The name and the picture of everything in `SITE_GAMES`. */
export function siteGameFaces(reader: Reader): SiteGameFace[] {
  const [solo, names] = [translator(SOLO, reader), translator(GAME_NAMES, reader)];
  return [
    ...[...GAMES.values()].map((game) => gameFace(game, reader)),
    ...(["adventure", "survival", "daily"] as const)
      .map((id) => ({ id, name: solo(id), art: LOOKS[id].art })),
    { id: "duels", name: translator(DUELS, reader)("title"), art: DUEL_LOOK.art },
    ...OTHERS.map(([id, art]) => ({ id, name: names(id), art })),
  ];
}

import { DUEL_LOOK } from "@/components/duels/parts.tsx";
import { gameFace } from "@/components/rooms/game_entry.ts";
import type { GameFace } from "@/components/rooms/screen.ts";
import { LOOKS } from "@/components/solo/looks.ts";
import { DUELS } from "@/content/i18n/duels.ts";
import { MIND } from "@/content/i18n/mind.ts";
import { OWNER } from "@/content/i18n/owner.ts";
import { SOLO } from "@/content/i18n/solo.ts";
import { GAMES } from "@/games.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { MIND_GAMES } from "@/lib/mind/games.ts";

export type SiteGameFace = Pick<GameFace, "id" | "name" | "art">;

/** The name and the picture of every game that is counted and can be hidden. */
export function siteGameFaces(reader: Reader): SiteGameFace[] {
  const [solo, mind] = [translator(SOLO, reader), translator(MIND, reader)];
  return [
    ...[...GAMES.values()].map((game) => gameFace(game, reader)),
    ...(["adventure", "survival", "daily"] as const)
      .map((id) => ({ id, name: solo(id), art: LOOKS[id].art })),
    { id: "duels", name: translator(DUELS, reader)("title"), art: DUEL_LOOK.art },
    { id: "kids", name: translator(OWNER, reader)("kids"), art: "teddy-bear" },
    { id: "mind", name: mind("mind"), art: "brain" },
    ...MIND_GAMES.map(({ id, art }) => ({ id, name: mind(id), art })),
  ];
}

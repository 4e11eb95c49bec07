import type { VNode } from "preact";
import { Art, hueStyle } from "@/components/ui/art.tsx";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import type { GameEntry } from "./game_entry.ts";

/** The heading of a page that leads into a game. */
export function GameBanner(
  { game, reader, code }: { game: GameEntry; reader: Reader; code?: string },
): VNode {
  const t = translator(game.words, reader);
  return (
    <div class="banner hued" style={hueStyle(game.hue)}>
      <Art name={game.art} />
      <div class="grow">
        <h1>{t("name")}</h1>
        <p>{t("tagline")}</p>
        {code && <b class="code">{code}</b>}
      </div>
    </div>
  );
}

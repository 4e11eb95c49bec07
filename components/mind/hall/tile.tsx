import type { VNode } from "preact";
import { Art, hueStyle } from "@/components/ui/art.tsx";
import type { MindKey } from "@/content/i18n/mind.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { MindGame } from "@/lib/mind/game.ts";
import { useProgress } from "../use_progress.ts";

export function GameTile({ game, t }: { game: MindGame; t: Translate<MindKey> }): VNode {
  const { id, art, hue } = game;
  const { progress, ready } = useProgress(game);
  const best = game.best(progress);
  return (
    <a class="mind-tile hued" style={hueStyle(hue)} href={`/mind/${id}`}>
      <Art name={art} />
      <h2>{t(id)}</h2>
      <p>{t(`${id}_tagline`)}</p>
      <b class={best === null ? "best" : "best is-set"} data-best={best ?? undefined}>
        {best !== null ? t(`${id}_best`, { count: best }) : ready && t("not_played")}
      </b>
    </a>
  );
}

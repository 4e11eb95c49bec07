import type { VNode } from "preact";
import { Art, hueStyle } from "@/components/ui/art.tsx";
import { MIND } from "@/content/i18n/mind.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { MIND_GAMES } from "@/lib/mind/games.ts";
import type { Site } from "@/lib/site/site.ts";

/** The home page's way into the mind games. */
export function MindDoor({ reader, site }: { reader: Reader; site: Site }): VNode | null {
  const games = MIND_GAMES.filter(({ id }) => !site.isHidden(id));
  if (games.length === 0) return null;
  const t = translator(MIND, reader);
  return (
    <section class="stack">
      <div class="row spread">
        <h2>{t("mind")}</h2>
        <a class="button" href="/mind">{t("all")}</a>
      </div>
      <ul class="mind-door">
        {games.map(({ id, art, hue }) => (
          <li key={id}>
            <a class="game-tile hued" style={hueStyle(hue)} href={`/mind/${id}`}>
              <Art name={art} lazy />
              <h3>{t(id)}</h3>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

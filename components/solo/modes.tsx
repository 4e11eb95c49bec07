import type { VNode } from "preact";
import { Art, hueStyle } from "@/components/ui/art.tsx";
import { SOLO } from "@/content/i18n/solo.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import type { Site } from "@/lib/site/site.ts";
import { LOOKS } from "./looks.ts";

const MODES = ["adventure", "survival", "daily"] as const;

/** The home page's way into solo play. */
export function SoloModes({ reader, site }: { reader: Reader; site: Site }): VNode | null {
  const modes = MODES.filter((mode) => !site.isHidden(mode));
  if (modes.length === 0) return null;
  const t = translator(SOLO, reader);
  return (
    <section class="stack">
      <h2>{t("alone")}</h2>
      <ul class="solo-modes">
        {modes.map((mode) => (
          <li key={mode}>
            <a class="game-tile hued" style={hueStyle(LOOKS[mode].hue)} href={`/${mode}`}>
              <Art name={LOOKS[mode].art} lazy />
              <div>
                <h3>{t(mode)}</h3>
                <p>{t(`${mode}_tagline`)}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

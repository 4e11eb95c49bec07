import type { VNode } from "preact";
import { Art, hueStyle } from "@/components/ui/art.tsx";
import { DUELS } from "@/content/i18n/duels.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { DUEL_LOOK } from "./parts.tsx";

/** The home page's way into duels. */
export function DuelsDoor({ reader }: { reader: Reader }): VNode {
  const t = translator(DUELS, reader);
  return (
    <a class="banner hued plain" style={hueStyle(DUEL_LOOK.hue)} href="/duels">
      <Art name={DUEL_LOOK.art} lazy />
      <div class="grow">
        <h2>{t("title")}</h2>
        <p>{t("tagline")}</p>
      </div>
    </a>
  );
}

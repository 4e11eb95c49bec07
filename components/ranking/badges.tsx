import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { BADGES } from "@/content/badges.ts";
import { RANKING } from "@/content/i18n/ranking.ts";
import type { EarnedBadge } from "@/lib/badges/badges.ts";
import { monthName } from "@/lib/i18n/dates.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

export function Badges({ badges, reader }: { badges: EarnedBadge[]; reader: Reader }): VNode {
  const t = translator(RANKING, reader);
  return (
    <section class="panel stack">
      <h2>{t("badges")}</h2>
      {badges.length === 0 ? <p class="muted">{t("no_badges")}</p> : (
        <ul class="tiles">
          {badges.map(({ badge, season }) => (
            <li key={badge + season} class="fact">
              <Art name={BADGES[badge].art} lazy />
              <p>
                <b>{t.digits(inLang(BADGES[badge].name, reader.lang))}</b>{" "}
                {season && <span class="muted">{monthName(season, reader)}</span>}
              </p>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

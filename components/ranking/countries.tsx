import type { VNode } from "preact";
import { RANKING } from "@/content/i18n/ranking.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { countriesIn, type NamedCountry } from "@/lib/ranking/country.ts";

interface Props {
  /** The country whose table is shown; `null` for everyone's. */
  shown: NamedCountry | null;
  yours: NamedCountry | null;
  reader: Reader;
}

/** Moves between the cup tables, and lets a player choose whom they play for. */
export function Countries({ shown, yours, reader }: Props): VNode {
  const t = translator(RANKING, reader);
  const linked = new Map([yours, shown].flatMap((one) => one ? [[one.code, one.name]] : []));
  return (
    <>
      {linked.size > 0 && (
        <nav class="row seasons" aria-label={t("tab_cups")}>
          <a class="button" href="/leaderboards?board=cups" aria-current={!shown || undefined}>
            {t("everyone")}
          </a>
          {[...linked].map(([code, name]) => (
            <a
              key={code}
              class="button"
              href={`/leaderboards?board=cups&country=${code}`}
              aria-current={code === shown?.code || undefined}
            >
              {name}
            </a>
          ))}
        </nav>
      )}
      <form method="post" action="/leaderboards?board=cups" class="row country-form">
        <label class="field grow">
          <span>{t("your_country")}</span>
          <select class="input" name="country">
            <option value="">{t("no_country")}</option>
            {countriesIn(reader.lang).map(({ code, name }) => (
              <option key={code} value={code} selected={code === yours?.code}>{name}</option>
            ))}
          </select>
        </label>
        <button type="submit" class="button">{t("save")}</button>
      </form>
    </>
  );
}

import { asset } from "fresh/runtime";
import { AppHead } from "@/components/offline/app_head.tsx";
import { HouseholdNote } from "@/components/site/notes.tsx";
import { Sheet } from "@/components/ui/sheet.tsx";
import { SITE } from "@/content/i18n/site.ts";
import { direction, type Lang } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { mayKeep } from "@/lib/web/app_cache.ts";
import { isHouseholdPage } from "@/lib/web/attendance.ts";
import { define } from "@/lib/web/define.ts";
import { OFFLINE_PAGES } from "@/offline.ts";

const FONTS: Record<Lang, string> = {
  ar: "cairo-arabic",
  en: "cairo-latin",
  fa: "vazirmatn-arabic",
};
/** For the numbers that CSS counts. */
const COUNTER_STYLES: Record<Lang, string> = { ar: "arabic-indic", en: "decimal", fa: "persian" };

export default define.layout(({ Component, state, url, req }) => {
  const { reader, preferences, title, stage, refresh } = state;
  const t = translator(SITE, reader);
  const fullTitle = title ? `${title} · ${t("lamma")}` : t("lamma");
  return (
    <html
      lang={reader.lang}
      dir={direction(reader.lang)}
      class={stage ? "stage" : undefined}
      data-theme={preferences.theme}
      style={`--digits:${COUNTER_STYLES[reader.latinDigits ? "en" : reader.lang]}`}
    >
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{fullTitle}</title>
        <meta name="description" content={t("description")} />
        <meta property="og:title" content={fullTitle} />
        <link rel="icon" href={asset("/logo.svg")} />
        {mayKeep({ state, req }) && (
          <AppHead
            lang={reader.lang}
            theme={preferences.theme}
            isHome={url.pathname === "/"}
            isKept={OFFLINE_PAGES.has(url.pathname)}
          />
        )}
        <Sheet name="site" />
        {state.sheets?.map((name) => <Sheet key={name} name={name} />)}
        <link
          rel="preload"
          as="font"
          type="font/woff2"
          crossorigin="anonymous"
          href={`/fonts/${FONTS[reader.lang]}.woff2`}
        />
        {refresh && (
          <noscript>
            <meta http-equiv="refresh" content={`${refresh.seconds};url=${refresh.path}`} />
          </noscript>
        )}
      </head>
      <body>
        {isHouseholdPage({ state, url }) && <HouseholdNote reader={reader} />}
        <Component />
      </body>
    </html>
  );
});

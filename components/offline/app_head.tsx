import { asset } from "fresh/runtime";
import type { VNode } from "preact";
import type { Lang } from "@/lib/i18n/lang.ts";
import { type Theme, THEME_COLOURS } from "@/lib/players/look.ts";

interface Props {
  lang: Lang;
  theme: Theme;
  isHome: boolean;
  /** The page works with no network, and is kept once it has been opened. */
  isKept: boolean;
}

/** What a browser needs to install the app. Other pages than these carry no script for it. */
export function AppHead({ lang, theme, isHome, isKept }: Props): VNode {
  return (
    <>
      <meta name="theme-color" content={THEME_COLOURS[theme]} />
      <link rel="manifest" href={`/app/${lang}.webmanifest`} />
      <link rel="apple-touch-icon" href="/app/apple-180.png" />
      {(isHome || isKept) && (
        <script defer src={asset("/install.js")} data-keep={isKept || undefined} />
      )}
    </>
  );
}

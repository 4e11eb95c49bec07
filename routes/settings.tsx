import { page } from "fresh";
import type { VNode } from "preact";
import { RoundChoices } from "@/components/board/setup.tsx";
import { Choices, Notice } from "@/components/ui/form.tsx";
import { Heading, Page } from "@/components/ui/page.tsx";
import { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import { SITE } from "@/content/i18n/site.ts";
import SettingsPreview from "@/islands/settings_preview.tsx";
import { LANG_NAMES, LANGS } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { THEMES, TRACKS } from "@/lib/players/look.ts";
import { readPreferences, toggleFavourite } from "@/lib/players/preferences.ts";
import { localPath } from "@/lib/web/address.ts";
import { readForm } from "@/lib/web/body.ts";
import { define, dress, remember, seeOther, type State } from "@/lib/web/define.ts";

export const handler = define.handlers({
  GET(ctx) {
    dress(ctx, translator(SITE, ctx.state.reader)("settings"), "settings");
    return page(null);
  },

  /** Takes any of the choices, so a game's sound button posts here too. */
  async POST(ctx) {
    const form = await readForm(ctx.req);
    remember(ctx, readPreferences(form));
    remember(ctx, { favourites: toggleFavourite(ctx.state.preferences, form.get("favourite")) });
    return seeOther(ctx, localPath(ctx.url.searchParams.get("back") ?? "/settings?saved"));
  },
});

function Look({ reader, preferences }: State): VNode {
  const t = translator(SITE, reader);
  const sample = (latinDigits: boolean): string =>
    translator(SITE, { lang: reader.lang === "fa" ? "fa" : "ar", latinDigits }).number(123);
  return (
    <section class="panel stack">
      <h2>{t("look")}</h2>
      <Choices
        legend={t("language")}
        name="lang"
        values={LANGS}
        chosen={reader.lang}
        label={(lang) => <span lang={lang}>{LANG_NAMES[lang]}</span>}
      />
      <Choices
        legend={t("digits")}
        name="latinDigits"
        values={[false, true]}
        chosen={preferences.latinDigits}
        label={sample}
      />
      <fieldset class="choices">
        <legend class="label">{t("theme")}</legend>
        <div class="swatches">
          {THEMES.map((theme) => (
            <label key={theme} class="choice">
              <input
                type="radio"
                name="theme"
                value={theme}
                checked={theme === preferences.theme}
              />
              <span class="swatch" data-theme={theme}>{t(`theme_${theme}`)}</span>
            </label>
          ))}
        </div>
      </fieldset>
    </section>
  );
}

function Sound({ reader, preferences }: State): VNode {
  const t = translator(SITE, reader);
  return (
    <section class="panel stack">
      <h2>{t("audio")}</h2>
      {(["sound", "playful", "music"] as const).map((name) => (
        <Choices
          key={name}
          legend={t(name)}
          name={name}
          values={[true, false]}
          chosen={preferences[name]}
          label={(on) => t(on ? "on" : "off")}
        />
      ))}
      <Choices
        legend={t("track")}
        name="track"
        values={TRACKS}
        chosen={preferences.track}
        label={(track) => t(`track_${track}`)}
      />
    </section>
  );
}

export default define.page(({ state, url }) => {
  const { reader, preferences } = state;
  const [t, board] = [translator(SITE, reader), translator(BOARD_PAGES, reader)];
  const back = url.searchParams.get("back");
  return (
    <Page reader={reader} url={url}>
      <Heading art="gear" title={t("settings")} />
      {url.searchParams.has("saved") && <Notice>{t("saved")}</Notice>}
      <form
        class="stack settings"
        method="post"
        action={back ? `/settings?${new URLSearchParams({ back })}` : "/settings"}
      >
        <Look {...state} />
        <Sound {...state} />
        <section class="panel stack">
          <h2>{board("name")}</h2>
          <RoundChoices draft={{ ...preferences, preset: "classic" }} t={board} />
        </section>
        <button type="submit" class="button primary big save">{t("save")}</button>
        <SettingsPreview />
      </form>
    </Page>
  );
});

import { Pips } from "@/components/kids/gauges.tsx";
import { Art, hueStyle } from "@/components/ui/art.tsx";
import { STICKER_PAGES } from "@/content/kids/stickers.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { galleryIn } from "@/lib/kids/pictures.ts";
import { totalsOf } from "@/lib/kids/progress.ts";
import { albumFor } from "@/lib/kids/stickers.ts";
import { define } from "@/lib/web/define.ts";
import { forChild } from "@/lib/web/kids.ts";
import { worldPage, worldWords } from "@/routes/(_shared)/world_page.tsx";

export const handler = define.handlers({
  GET: forChild(async (ctx, pupil) => {
    const t = worldWords(ctx);
    const { stars } = await totalsOf(ctx.state.services.kv, pupil.id);
    const { won, size, next } = albumFor(stars);
    const { named } = galleryIn(pupil.lang);
    // A page opens when the one before it is full.
    const pages = STICKER_PAGES.filter((_, n) =>
      STICKER_PAGES[n - 1]?.stickers.every((art) => won.includes(art)) ?? true
    );
    return worldPage(
      ctx,
      pupil,
      { title: t("album") },
      <>
        <div class="card row centre album-count">
          <Art name="glowing-star" />
          {next && <Pips full={next.have} of={next.need} label={t("album_next", next)} />}
          <b>{next ? t("progress", { done: won.length, length: size }) : t("album_full")}</b>
        </div>
        {pages.toReversed().map(({ name, hue, stickers }) => (
          <section key={hue} class="album-page" style={hueStyle(hue)}>
            <h2>{inLang(name, pupil.lang)}</h2>
            {stickers.map((art) => (
              <span key={art} class={won.includes(art) ? "sticker won" : "sticker"}>
                <Art name={art} alt={won.includes(art) ? named(art).text : ""} lazy />
              </span>
            ))}
          </section>
        ))}
      </>,
    );
  }),
});

import { Art } from "@/components/ui/art.tsx";
import { define } from "@/lib/web/define.ts";
import { forChild } from "@/lib/web/kids.ts";
import { voiceFor, worldPage, worldWords } from "@/routes/(_shared)/world_page.tsx";

export const handler = define.handlers({
  GET: forChild((ctx, pupil) => {
    const t = worldWords(ctx);
    return worldPage(
      ctx,
      pupil,
      { title: t("rest") },
      <section class="card scene-card">
        <span class="breathing">
          <Art name="balloon" />
        </span>
        <div class="asking">
          {voiceFor(ctx, pupil, t("rest_still"))}
          <p class="moving">{t("rest_lead")}</p>
          <p class="unmoving">{t("rest_still")}</p>
        </div>
        <div class="row centre rest-steps">
          {["relieved-face", "national-park", "droplet"].map((art) => <Art key={art} name={art} />)}
        </div>
      </section>,
    );
  }),
});

import { Hearts } from "@/components/kids/gauges.tsx";
import { faceOf, Pastimes } from "@/components/kids/home.tsx";
import { StartForm, Tile } from "@/components/kids/world.tsx";
import { Art } from "@/components/ui/art.tsx";
import { CHALLENGE_LENGTH } from "@/lib/kids/deal.ts";
import { FULL_HEARTS, heartsToday } from "@/lib/kids/hearts.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { forChild, hasChallenges } from "@/lib/web/kids.ts";
import { voiceFor, worldPage, worldWords } from "@/routes/(_shared)/world_page.tsx";

export const handler = define.handlers({
  GET: forChild(async (ctx, pupil) => {
    if (!hasChallenges(pupil)) return seeOther(ctx, "/kids");
    const t = worldWords(ctx);
    const [left, of] = [await heartsToday(ctx.state.services, pupil), FULL_HEARTS[pupil.band]];
    const lead = left > 0 ? t("challenge_lead", { count: CHALLENGE_LENGTH }) : t("hearts_gone");
    return worldPage(
      ctx,
      pupil,
      { title: t("challenge") },
      <>
        <StartForm />
        <section class="card scene-card">
          <Art name={left > 0 ? "trophy" : "sleeping-face"} />
          <Hearts full={left} of={of} label={t("hearts", { left, of })} />
          <div class="asking">
            {voiceFor(ctx, pupil, lead)}
            <p>{lead}</p>
          </div>
          {left > 0 && (
            <button type="submit" form="start" name="start" value="challenge" class="go">
              {t("challenge_start")}
            </button>
          )}
        </section>
        {left === 0 && (
          <section class="shelf extras">
            <h2>{t("hearts_gone_lead")}</h2>
            <Tile
              {...faceOf({ kind: "game", game: "pairs" }, t)}
              name={t("memory_game")}
              start="pairs"
            />
            <Pastimes band={pupil.band} hasTasks={pupil.child.settings.realWorldTasks} t={t} />
          </section>
        )}
      </>,
    );
  }),
});

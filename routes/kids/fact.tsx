import { Art } from "@/components/ui/art.tsx";
import { someFact } from "@/lib/kids/fact.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { forChild } from "@/lib/web/kids.ts";
import { nothingYetPage } from "@/routes/(_shared)/world_home.tsx";
import { voiceFor, worldPage, worldWords } from "@/routes/(_shared)/world_page.tsx";

export const handler = define.handlers({
  GET: forChild(async (ctx, pupil) => {
    if (pupil.band === "babys") return seeOther(ctx, "/kids");
    const fact = await someFact(ctx.state.services, pupil);
    if (!fact) return nothingYetPage(ctx, pupil);
    const { question, answer, explanation } = fact;
    const t = worldWords(ctx);
    return worldPage(
      ctx,
      pupil,
      { title: t("fact") },
      <section class="card scene-card">
        <Art name="light-bulb" />
        <div class="asking">
          {voiceFor(ctx, pupil, `${question} ${answer}. ${explanation}`)}
          <h2>{t.digits(question)}</h2>
        </div>
        <p class="told">{t.digits(answer)}</p>
        <p>{t.digits(explanation)}</p>
        <a class="go" href="/kids/fact">{t("another_fact")}</a>
      </section>,
    );
  }),
});

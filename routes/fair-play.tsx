import { page } from "fresh";
import { AppealForm } from "@/components/fairplay/appeal_form.tsx";
import { Findings } from "@/components/fairplay/case.tsx";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { Heading, Page } from "@/components/ui/page.tsx";
import { FAIR_PLAY } from "@/content/i18n/fair_play.ts";
import { type Case, caseOf, heldUntil } from "@/lib/fairplay/case.ts";
import { appeal, MAX_REASON_LENGTH, mayAppeal } from "@/lib/fairplay/review.ts";
import { whenWillBe } from "@/lib/i18n/dates.ts";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";

interface Data {
  known: Case | null;
  typed: string;
  problem?: string;
}

async function casePage(ctx: Ctx, typed = "", refusal?: Refusal): Promise<Shown<Data>> {
  const { services: { kv, clock }, playerId, reader } = ctx.state;
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(FAIR_PLAY, reader)("title"));
  return page({ known: await caseOf(kv, playerId, clock.now()), typed, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => casePage(ctx),

  async POST(ctx) {
    const typed = (await readForm(ctx.req)).get("text") ?? "";
    const refusal = await appeal(ctx.state.services, ctx.state.playerId, typed);
    return refusal ? casePage(ctx, typed, refusal) : seeOther(ctx, "/fair-play");
  },
});

export default define.page<typeof handler>(
  ({ data: { known, typed, problem }, state: { reader, services }, url }) => {
    const t = translator(FAIR_PLAY, reader);
    const now = services.clock.now();
    const backAt = known?.step === "held" ? heldUntil(known) : 0;
    return (
      <Page reader={reader} url={url} width="narrow">
        <Heading art="balance-scale" title={t("title")} />
        <p class="muted">{t("lead")}</p>
        <section class="panel stack">
          <h2>{t(`step_${known?.step ?? "cleared"}`)}</h2>
          {backAt > now && <p>{t("back_in", { when: whenWillBe(backAt, now, reader) })}</p>}
          {known && known.step !== "cleared" && (
            <Findings
              known={known}
              now={now}
              reader={reader}
            />
          )}
        </section>
        <Problem message={problem} />
        {known?.appeal && <Notice>{t(`appeal_${known.appeal.state}`)}</Notice>}
        {mayAppeal(known) && <AppealForm t={t} typed={typed} maxLength={MAX_REASON_LENGTH} />}
      </Page>
    );
  },
);

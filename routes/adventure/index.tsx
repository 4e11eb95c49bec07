import { page } from "fresh";
import { z } from "zod";
import { Camp } from "@/components/adventure/camp.tsx";
import { AdventureMap } from "@/components/adventure/map.tsx";
import { HelpChoice, type Traveller } from "@/components/adventure/onward.tsx";
import { FairPlayNotice } from "@/components/fairplay/case.tsx";
import { LOOKS } from "@/components/solo/looks.ts";
import { Art } from "@/components/ui/art.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Page } from "@/components/ui/page.tsx";
import { SOLO } from "@/content/i18n/solo.ts";
import { currentStage } from "@/lib/adventure/journey.ts";
import { choiceSchema, chooseHelp, standingOf } from "@/lib/adventure/progress.ts";
import { type Case, caseOf } from "@/lib/fairplay/case.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { nextDayAt } from "@/lib/platform/days.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";

const worldSchema = z.string().regex(/^\d{1,2}$/).transform(Number).optional().catch(undefined);

async function mapPage(
  ctx: Ctx,
  refusal?: Refusal,
): Promise<Shown<Traveller & { known: Case | null; problem?: string }>> {
  const { services, playerId, reader } = ctx.state;
  const standing = await standingOf(services, playerId);
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(SOLO, reader)("adventure"), "solo", "adventure_map");
  const tomorrow = nextDayAt(standing.now, services.settings);
  const known = await caseOf(services.kv, playerId, standing.now);
  return page({ reader, standing, known, nextDayAt: tomorrow, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => mapPage(ctx),

  async POST(ctx) {
    const { data: choice } = choiceSchema.safeParse(Object.fromEntries(await readForm(ctx.req)));
    if (!choice) return mapPage(ctx, refuse("bad_request"));
    const refusal = await chooseHelp(ctx.state.services.kv, ctx.state.playerId, choice);
    return refusal ? mapPage(ctx, refusal) : seeOther(ctx, "/adventure");
  },
});

export default define.page<typeof handler>(({ data, url }) => {
  const { reader, known, problem, standing: { progress, now } } = data;
  const t = translator(SOLO, reader);
  return (
    <Page reader={reader} url={url}>
      <Problem message={problem} />
      <FairPlayNotice known={known} now={now} reader={reader} />
      <Camp {...data} />
      <HelpChoice reader={reader} journey={progress} />
      <AdventureMap
        reader={reader}
        current={currentStage(progress)}
        stars={progress.stars}
        world={worldSchema.parse(url.searchParams.get("world"))}
      />
      <div class="row centre">
        <a class="button" href="/adventure/practice">
          <Art name={LOOKS.practice.art} lazy /> {t("practice")}
        </a>
        <a class="button" href="/leaderboards">
          <Art name="trophy" lazy /> {t("leaderboards")}
        </a>
      </div>
    </Page>
  );
});

import {
  DayCharts,
  EffortFigures,
  Highlights,
  Subjects,
  WeekCharts,
} from "@/components/family/learning.tsx";
import { ChildCard, ChildTabs, NoChildren } from "@/components/family/parts.tsx";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { historyOf } from "@/lib/parenting/report.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { at } from "@/lib/platform/list.ts";
import { define } from "@/lib/web/define.ts";
import { chosenChild, forParents } from "@/lib/web/family.ts";
import { dashboardPage } from "../(_shared)/family_page.tsx";

const WEEKS_SHOWN = 8;

export const handler = define.handlers({
  GET: forParents(async (ctx, parent) => {
    const { reader, services: { kv, clock, settings } } = ctx.state;
    const t = translator(DASHBOARD, reader);
    const child = chosenChild(ctx, parent);
    const look = { section: "progress" } as const;
    if (!child) return dashboardPage(ctx, look, () => <NoChildren reader={reader} />);
    const now = clock.now();
    const span = { day: dayOf(now, settings), count: WEEKS_SHOWN, now };
    const { totals, weeks } = await historyOf(kv, child.id, span);
    const hasPlayed = totals.answers + totals.games > 0;
    return dashboardPage(ctx, look, () => (
      <>
        <ChildTabs reader={reader} all={parent.children} chosen={child} />
        <ChildCard reader={reader} child={child} now={now}>
          {hasPlayed ? <h3>{t("since_start")}</h3> : <p>{t("no_play")}</p>}
          <EffortFigures reader={reader} effort={totals} />
          <Highlights reader={reader} effort={totals} />
          <Subjects reader={reader} effort={totals} all />
        </ChildCard>
        {hasPlayed && (
          <div class="panel stack">
            <DayCharts reader={reader} week={at(weeks, WEEKS_SHOWN - 1)} />
            <WeekCharts reader={reader} weeks={weeks} />
          </div>
        )}
      </>
    ));
  }),
});

import type { VNode } from "preact";
import { DayCharts, EffortFigures, Highlights, Subjects } from "@/components/family/learning.tsx";
import { ChildCard, NoChildren } from "@/components/family/parts.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { dayName } from "@/lib/i18n/dates.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import {
  dayAfter,
  historyOf,
  oldestWeek,
  type Week,
  weekFrom,
  WEEKS_KEPT,
  weekStart,
} from "@/lib/parenting/report.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { at, range } from "@/lib/platform/list.ts";
import { define } from "@/lib/web/define.ts";
import { forParents } from "@/lib/web/family.ts";
import { dashboardPage } from "../(_shared)/family_page.tsx";

function weekName(start: string, reader: Reader): string {
  return translator(DASHBOARD, reader)("week_range", {
    from: dayName(start, { day: "numeric", month: "long" }, reader),
    to: dayName(dayAfter(start, 6), { dateStyle: "long" }, reader),
  });
}

function WeekPicker(
  { reader, start, today }: { reader: Reader; start: string; today: string },
): VNode {
  const t = translator(DASHBOARD, reader);
  const starts = range(WEEKS_KEPT).map((n) => dayAfter(weekStart(today), -7 * n));
  return (
    <div class="halves unprinted">
      <form class="row">
        <select class="input grow" name="week" aria-label={t("week")}>
          {starts.map((day) => (
            <option key={day} value={day} selected={day === start}>
              {dayName(day, { dateStyle: "long" }, reader)}
            </option>
          ))}
        </select>
        <button type="submit" class="button">{t("show")}</button>
      </form>
      <div class="row even">
        {start > oldestWeek(today) && (
          <a class="button" href={`?week=${dayAfter(start, -7)}`}>{t("earlier")}</a>
        )}
        {start < weekStart(today) && (
          <a class="button" href={`?week=${dayAfter(start, 7)}`}>{t("later")}</a>
        )}
      </div>
    </div>
  );
}

function WeekReport({ reader, week, before }: { reader: Reader; week: Week; before: Week }): VNode {
  const t = translator(DASHBOARD, reader);
  if (week.answers + week.stars + week.minutes === 0) return <p>{t("quiet_week")}</p>;
  return (
    <>
      <EffortFigures reader={reader} effort={week} />
      <p>{t("compared", { now: week.answers, before: before.answers })}</p>
      <Highlights reader={reader} effort={week} />
      <DayCharts reader={reader} week={week} />
      {week.answers > 0 && <Subjects reader={reader} effort={week} />}
    </>
  );
}

export const handler = define.handlers({
  GET: forParents(async (ctx, { children }) => {
    const { reader, services: { kv, clock, settings } } = ctx.state;
    const t = translator(DASHBOARD, reader);
    const now = clock.now();
    const today = dayOf(now, settings);
    const asked = weekFrom(ctx.url.searchParams.get("week") ?? today, today);
    const start = asked ?? weekStart(today);
    const reports = await Promise.all(children.map(async (child) => (
      { child, ...await historyOf(kv, child.id, { day: start, count: 2, now }) }
    )));
    const refusal = asked ? null : refuse("bad_week");
    return dashboardPage(
      ctx,
      { section: "report", title: t("weekly"), refusal },
      (problem) =>
        children.length === 0 ? <NoChildren reader={reader} /> : (
          <>
            <Problem message={problem} />
            <h2>{weekName(start, reader)}</h2>
            <WeekPicker reader={reader} start={start} today={today} />
            {reports.map(({ child, weeks }) => (
              <ChildCard key={child.id} reader={reader} child={child} now={now}>
                <WeekReport reader={reader} week={at(weeks, 1)} before={at(weeks, 0)} />
              </ChildCard>
            ))}
            <p class="muted unprinted">{t("print")}</p>
          </>
        ),
    );
  }),
});

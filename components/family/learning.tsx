import type { ComponentChildren, VNode } from "preact";
import { BarChart } from "@/components/charts/bar_chart.tsx";
import { LineChart } from "@/components/charts/line_chart.tsx";
import { Meter } from "@/components/charts/meter.tsx";
import { Art } from "@/components/ui/art.tsx";
import { Fact } from "@/components/ui/page.tsx";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { CHILD_SUBJECT_FACES, CHILD_SUBJECTS } from "@/lib/bank/taxonomy.ts";
import { dayName } from "@/lib/i18n/dates.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import type { Effort } from "@/lib/kids/progress.ts";
import { highlights, percentRight, type Week } from "@/lib/parenting/report.ts";
import { Figures } from "./parts.tsx";

interface Props {
  reader: Reader;
}

export function EffortFigures(
  { reader, effort }: Props & { effort: Effort & { minutes?: number } },
): VNode {
  const t = translator(DASHBOARD, reader);
  const figures: [string, string][] = [
    [t("answers"), t.number(effort.answers)],
    [t("right"), effort.answers > 0 ? t("percent", { count: percentRight(effort) }) : "–"],
    [t("stars"), t.number(effort.stars)],
    [t("lessons"), t.number(effort.lessons)],
    [t("games"), t.number(effort.games)],
  ];
  if (effort.minutes !== undefined) figures.push([t("minutes"), t.number(effort.minutes)]);
  return <Figures figures={figures} />;
}

function Titled({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** With `all`, the subjects not yet tried too. */
export function Subjects(
  { reader, effort, all }: Props & { effort: Effort; all?: boolean },
): VNode {
  const t = translator(DASHBOARD, reader);
  return (
    <Titled title={t("by_subject")}>
      <ul class="subjects">
        {CHILD_SUBJECTS.map((subject, index) => {
          const { name, art } = CHILD_SUBJECT_FACES[subject];
          const { answers = 0, right = 0 } = effort.subjects[subject] ?? {};
          return (all || answers > 0) && (
            <li key={subject}>
              <Art name={art} />
              <Meter
                t={t}
                label={inLang(name, reader.lang)}
                value={right}
                max={answers}
                text={answers > 0 ? t("of", { right, answers }) : t("not_tried")}
                colour={index}
              />
            </li>
          );
        })}
      </ul>
    </Titled>
  );
}

export function Highlights({ reader, effort }: Props & { effort: Effort }): VNode | null {
  const t = translator(DASHBOARD, reader);
  const found = highlights(effort);
  const facts = (["strong", "weak"] as const).flatMap((kind) => {
    const subject = CHILD_SUBJECTS.find((known) => known === found[kind]);
    if (!subject) return [];
    const { art, name } = CHILD_SUBJECT_FACES[subject];
    return [<Fact key={kind} art={art} name={t(kind)}>{inLang(name, reader.lang)}</Fact>];
  });
  return facts.length > 0 ? <div class="halves">{facts}</div> : null;
}

export function DayCharts({ reader, week }: Props & { week: Week }): VNode {
  const t = translator(DASHBOARD, reader);
  const weekday = reader.lang === "en" ? "short" : "narrow";
  const charts = [["by_day", "answers", 0], ["minutes_by_day", "minutes", 1]] as const;
  return (
    <div class="halves">
      {charts.map(([title, measure, colour]) => (
        <Titled key={title} title={t(title)}>
          <BarChart
            t={t}
            title={t(title)}
            colour={colour}
            points={week.days.map((day) => ({
              label: dayName(day.day, { weekday }, reader),
              value: day[measure],
            }))}
          />
        </Titled>
      ))}
    </div>
  );
}

export function WeekCharts({ reader, weeks }: Props & { weeks: Week[] }): VNode {
  const t = translator(DASHBOARD, reader);
  const label = ({ start }: Week): string =>
    dayName(start, { day: "numeric", month: "short" }, reader);
  const played = weeks.filter(({ answers }) => answers > 0);
  return (
    <div class="halves">
      <Titled title={t("by_week")}>
        <BarChart
          t={t}
          title={t("by_week")}
          points={weeks.map((week) => ({ label: label(week), value: week.answers }))}
        />
      </Titled>
      {played.length > 0 && (
        <Titled title={t("right_by_week")}>
          <LineChart
            t={t}
            title={t("right_by_week")}
            max={100}
            colour={3}
            format={(count) => t("percent", { count })}
            points={played.map((week) => ({ label: label(week), value: percentRight(week) }))}
          />
        </Titled>
      )}
    </div>
  );
}

// The dashboard's visitors and games.
import type { VNode } from "preact";
import { BarChart } from "@/components/charts/bar_chart.tsx";
import { LineChart } from "@/components/charts/line_chart.tsx";
import type { Point } from "@/components/charts/series.ts";
import { gregorianDayName, monthName } from "@/lib/i18n/dates.ts";
import { type Metric, type PeriodCounts, totalOf } from "@/lib/site/counts.ts";
import { PERIODS } from "@/lib/site/periods.ts";
import type { Period } from "@/lib/site/store.ts";
import { Card, Switch, type T } from "./parts.tsx";

const GAMES_SHOWN = 8;

export type Traffic = Record<Period, PeriodCounts[]>;

interface Props {
  t: T;
  traffic: Traffic;
}

function series({ t, traffic }: Props, period: Period, metric: Metric): Point[] {
  return traffic[period].map((counted) => ({
    label: (period === "month" ? monthName : gregorianDayName)(counted.name, t),
    value: totalOf([counted], metric),
  }));
}

export function Headlines({ t, traffic }: Props): VNode {
  const latest = (period: Period, metric: Metric): string =>
    t.number(totalOf(traffic[period].slice(-1), metric));
  return (
    <dl class="figures">
      {PERIODS.map((period) => (
        <div key={period} class="panel">
          <dt>{t(`this_${period}`)}</dt>
          <dd>{latest(period, "visitors")}</dd>
        </div>
      ))}
      <div class="panel">
        <dt>{t("started_today")}</dt>
        <dd>{latest("day", "started:")}</dd>
      </div>
    </dl>
  );
}

export function Visitors(props: Props & { url: URL; period: Period }): VNode {
  const { t, url, period } = props;
  const Chart = period === "day" ? LineChart : BarChart;
  const options = PERIODS.map((period): [string, string] => [period, t(`by_${period}`)]);
  return (
    <Card
      id="by"
      title={t("visitors")}
      note={t("visitors_note")}
      control={
        <Switch label={t("period")} url={url} param="by" options={options} chosen={period} />
      }
      isWide
    >
      <Chart t={t} title={t("visitors")} points={series(props, period, "visitors")} />
    </Card>
  );
}

export function Games(props: Props & { games: { id: string; name: string }[] }): VNode {
  const { t, traffic: { day }, games } = props;
  const days = day.length;
  const [started, finished] = [totalOf(day, "started:"), totalOf(day, "finished:")];
  const opened = games.filter(({ id }) => id !== "mind")
    .map(({ id, name }) => ({ label: name, value: totalOf(day, `opened:${id}`) }))
    .filter(({ value }) => value > 0).sort((a, b) => b.value - a.value).slice(0, GAMES_SHOWN);
  return (
    <>
      <Card
        id="games"
        title={t("games_by_day")}
        note={t("games_total", { days, started, finished })}
      >
        <BarChart
          t={t}
          title={t("games_by_day")}
          points={series(props, "day", "started:")}
          colour={1}
        />
      </Card>
      <Card id="opened" title={t("by_game")} note={t("by_game_note", { days })}>
        {opened.length > 0
          ? <BarChart rows t={t} title={t("by_game")} points={opened} colour={4} />
          : <p>{t("no_games")}</p>}
      </Card>
    </>
  );
}

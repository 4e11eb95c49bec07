import type { VNode } from "preact";
import { tone } from "@/components/ui/art.tsx";
import { Plot } from "./plot.tsx";
import { type ChartProps, percentOf, scaleTop } from "./series.ts";

/** More columns than this leave no room for their values at 320 px. */
const MOST_WITH_VALUES = 8;

function Rows({ t, title, points, max, format = t.number, colour = 0 }: ChartProps): VNode {
  const top = max ?? Math.max(0, ...points.map(({ value }) => value));
  return (
    <ul class={`chart-rows ${tone(colour)}`} aria-label={title}>
      {points.map(({ label, value }, index) => (
        <li key={index} class="chart-meter">
          <bdi>{label}</bdi>
          <b>{format(value)}</b>
          <i class="chart-track" style={`--fill:${percentOf(value, top)}%`} />
        </li>
      ))}
    </ul>
  );
}

/** Columns for a series in time; with `rows`, a bar under each name. Needs the `charts` sheet. */
export function BarChart(props: ChartProps & { rows?: boolean }): VNode {
  if (props.rows) return <Rows {...props} />;
  const { t, points, max: top = scaleTop(points), format = t.number } = props;
  return (
    <Plot {...props} top={top}>
      {points.map(({ label, value }, index) => (
        <span
          key={index}
          class="chart-column"
          style={`--fill:${percentOf(value, top)}%`}
          title={`${label}: ${format(value)}`}
        >
          {points.length <= MOST_WITH_VALUES && value > 0 && <b>{format(value)}</b>}
        </span>
      ))}
    </Plot>
  );
}

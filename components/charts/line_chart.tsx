import type { VNode } from "preact";
import { Plot } from "./plot.tsx";
import { type ChartProps, percentOf, scaleTop } from "./series.ts";

/** A line through a series in time. Needs the `charts` sheet. */
export function LineChart(props: ChartProps): VNode {
  const { t, points, max: top = scaleTop(points), format = t.number } = props;
  const last = points.length - 0.5;
  const line = points.map(({ value }, index) => `${index + 0.5},${100 - percentOf(value, top)}`)
    .join(" ");
  return (
    <Plot {...props} top={top}>
      {points.length > 1 && (
        <svg class="chart-line" viewBox={`0 0 ${points.length} 100`} preserveAspectRatio="none">
          <polygon points={`0.5,100 ${line} ${last},100`} />
          <polyline points={line} />
        </svg>
      )}
      {points.map(({ label, value }, index) => (
        <span
          key={index}
          class="chart-dot"
          style={`--fill:${percentOf(value, top)}%`}
          title={`${label}: ${format(value)}`}
        />
      ))}
    </Plot>
  );
}

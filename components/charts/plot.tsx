import type { ComponentChildren, VNode } from "preact";
import { tone } from "@/components/ui/art.tsx";
import type { ChartProps, Point } from "./series.ts";

/** As many labels as fit side by side at 320 px. */
const MOST_LABELS = 7;

function Labels({ points }: { points: readonly Point[] }): VNode {
  const fit = points.length <= MOST_LABELS;
  const marked = fit ? points : [points[0], points[points.length >> 1], points.at(-1)];
  return (
    <div class={fit ? "chart-labels" : "chart-labels sparse"}>
      {marked.map((point, index) => <bdi key={index}>{point?.label}</bdi>)}
    </div>
  );
}

type Props = ChartProps & { top: number; children: ComponentChildren };

/** The scale, the labels and the text equivalent around a drawing. Time runs as the page reads. */
export function Plot(
  { t, title, points, top, format = t.number, colour = 0, children }: Props,
): VNode {
  return (
    <figure class={`chart ${tone(colour)}`}>
      <div class="chart-frame" aria-hidden="true">
        <div class="chart-scale">
          {[top, top / 2, 0].map((mark, index) => <span key={index}>{format(mark)}</span>)}
        </div>
        <div class="chart-plot">{children}</div>
        <Labels points={points} />
      </div>
      <figcaption class="unseen">
        {title}
        <ul>
          {points.map(({ label, value }, index) => <li key={index}>{label}: {format(value)}</li>)}
        </ul>
      </figcaption>
    </figure>
  );
}

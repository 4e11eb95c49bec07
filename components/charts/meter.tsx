import type { VNode } from "preact";
import { tone } from "@/components/ui/art.tsx";
import { type ChartProps, percentOf } from "./series.ts";

interface Props extends Pick<ChartProps, "t" | "colour"> {
  label: string;
  value: number;
  max: number;
  /** Words the value, such as "40%". By default, the value over the maximum. */
  text?: string;
}

/** How far one value has come towards its maximum. Needs the `charts` sheet. */
export function Meter({ t, label, value, max, text, colour = 0 }: Props): VNode {
  return (
    <p class={`chart-meter ${tone(colour)}`}>
      <bdi>{label}</bdi>
      <b>{text ?? `${t.number(value)} / ${t.number(max)}`}</b>
      <i class="chart-track" style={`--fill:${percentOf(value, max)}%`} />
    </p>
  );
}

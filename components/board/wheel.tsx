import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { range } from "@/lib/platform/list.ts";
import { cue } from "@/lib/sound/sound.ts";

const SLICES = 6;
const SLICE_DEGREES = 360 / SLICES;
const FULL_TURNS = 5;
/** The pointer's clicks slow with the wheel, which turns for three seconds. */
const CLICK_TIMES_MS = range(14).map((n) => 14 * n * n);

interface Props {
  labels: string[];
  /** The label that the server picked; `null` until the spin. */
  stop: number | null;
}

/** Only shows a result. Its turning is CSS, so it spins with script off too. */
export function Wheel({ labels, stop }: Props): VNode {
  useEffect(() => {
    const timers = stop === null
      ? []
      : CLICK_TIMES_MS.map((ms) => setTimeout(() => cue("tick"), ms));
    return () => timers.forEach(clearTimeout);
  }, [stop]);
  return (
    <div
      class={classes("wheel", stop !== null && "is-spun")}
      style={`--stop:${FULL_TURNS * 360 - (stop ?? 0) * SLICE_DEGREES}deg`}
    >
      <div class="wheel-rim">
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          {range(SLICES).map((slice) => (
            <g
              key={slice}
              class={tone(slice % labels.length)}
              transform={`rotate(${slice * SLICE_DEGREES})`}
            >
              <path d="M0 0-30-52H30z" />
              <text y="-27">{labels[slice % labels.length]}</text>
            </g>
          ))}
          <circle r="7" />
        </svg>
      </div>
    </div>
  );
}

import type { VNode } from "preact";
import type { World } from "@/content/worlds.ts";
import { range } from "@/lib/platform/list.ts";
import { type Random, seededRandom } from "@/lib/platform/random.ts";
import { Island, Landmark } from "./landmarks.tsx";
import { type Layout, trailThrough } from "./layouts.ts";

const STARS = 60;
const CLOUDS = 11;
const RIDGES = 3;
const PEAK_WIDTH = 45;

function ridge({ width, height, horizon }: Layout, depth: number, random: Random): string {
  const base = horizon + depth * 55;
  const peaks = range(Math.ceil(width / PEAK_WIDTH) + 1).map((n) =>
    `${n * PEAK_WIDTH} ${base - (n + depth) % 2 * 30 - random.int(50)}`
  );
  return `M0 ${height} ${peaks.join(" ")}V${height}z`;
}

interface Props {
  world: World;
  layout: Layout;
  /** How many of its stages the trail has been walked through. */
  reached: number;
}

/** A world's picture. It is seeded, so each world always looks like itself. */
export function Scenery({ world, layout, reached }: Props): VNode {
  const { name, width, height, moon: [cx, cy], landmark, horizon, stages } = layout;
  const random = seededRandom(world.hue);
  const stars = range(STARS).map(() => `M${random.int(width)} ${random.int(height)}h0`).join("");
  return (
    <svg class={`scenery is-${name}`} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {[190, 140, 100].map((r) => <circle key={r} class="halo" cx={cx} cy={cy} r={r} />)}
      <circle class="moon" cx={cx} cy={cy} r="72" />
      {range(RIDGES).map((depth) => (
        <path key={depth} class="ridge" d={ridge(layout, depth, random)} />
      ))}
      <path class="sparks" d={stars} />
      {range(CLOUDS).map((n) => (
        <path
          key={n}
          class="cloud"
          transform={`translate(${random.int(width) - 70} ${
            Math.round(horizon / 3 + n * height / CLOUDS)
          }) scale(${(8 + random.int(9)) / 10})`}
          d="M0 0a16 16 0 0 1 22-16 26 26 0 0 1 48-9 20 20 0 0 1 32 10A14 14 0 0 1 122 0z"
        />
      ))}
      <g transform={`translate(${landmark})`}>
        <Landmark kind={world.landmark} />
      </g>
      <path class="trail" d={trailThrough(stages)} />
      <path class="trail is-walked" d={trailThrough(stages.slice(0, reached))} />
      <defs>
        <g id={`islet-${name}`} transform="translate(0 20) scale(.42)">
          <Island />
        </g>
      </defs>
      {stages.map(([x, y]) => <use key={y * width + x} href={`#islet-${name}`} x={x} y={y} />)}
    </svg>
  );
}

import type { VNode } from "preact";
import { DIRECTIONS, type Scene } from "@/lib/mind/lamha/rules.ts";
import { at, range } from "@/lib/platform/list.ts";
import { Car, type Pair } from "./cars.tsx";

/** From the middle of the board, in hundredths of its side. */
const RING = 38;
const MASK_SIDE = 14;
const MASK_COLOURS = ["#ffd75e", "#ff7a59", "#dff4ff", "#0b0d18", "#5b6bb5"];

/** The sky, the land, and the line between them. */
const BACKDROPS = [
  ["#1d2b64", "#2b3f7e", "M0 62q25-14 50-2t50-6v46H0z"],
  ["#3b1d5a", "#55307a", "M0 66l18-16 14 12 20-18 22 20 12-9 14 11v34H0z"],
  ["#0f3d4c", "#1a5a60", "M0 60q12 6 25 0t25 0 25 0 25 0v40H0z"],
  ["#3d2333", "#5a3544", "M0 64h10V48h12v12h12V42h10v22h16V50h12v8h12V46h16v54H0z"],
] as const;

function spiked(points: number, inner: number): string {
  return range(points * 2).map((n) => {
    const [angle, radius] = [n * Math.PI / points, n % 2 ? inner : 10];
    return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`;
  }).join(" ");
}

const STAR = spiked(5, 4.2);
const LOOKALIKES = [spiked(4, 4.6), spiked(3, 4), spiked(5, 8), spiked(8, 6.6)];

export function placeOf(direction: number): string {
  const angle = direction * 2 * Math.PI / DIRECTIONS;
  const [left, top] = [50 + RING * Math.sin(angle), 50 - RING * Math.cos(angle)];
  return `left:${left.toFixed(1)}%;top:${top.toFixed(1)}%`;
}

/** The star, or with `kind` one of the shapes that pass for it. */
export function Spark({ kind }: { kind?: number }): VNode {
  return (
    <svg class="spark" viewBox="-11 -11 22 22" aria-hidden="true">
      <polygon points={kind === undefined ? STAR : LOOKALIKES[kind]} fill="#ffd75e" />
    </svg>
  );
}

export function ScenePicture({ scene, pair }: { scene: Scene; pair: Pair }): VNode {
  const [sky, land, horizon] = at(BACKDROPS, scene.backdrop);
  return (
    <div class="layer scene-layer" style={`background:${sky}`} aria-hidden="true">
      <svg class="layer" viewBox="0 0 100 100">
        <path d={horizon} fill={land} />
      </svg>
      <span class="middle">
        <Car name={at(pair, scene.car)} />
      </span>
      <span class="spot" style={placeOf(scene.star)} data-star={scene.star}>
        <Spark />
      </span>
      {scene.lookalikes.map(({ direction, kind }) => (
        <span key={direction} class="spot" style={placeOf(direction)}>
          <Spark kind={kind} />
        </span>
      ))}
    </div>
  );
}

/** Shards in the scene's own colours, which wipe out its after-image. */
const SHARDS = MASK_COLOURS.map((_, colour) =>
  range(MASK_SIDE ** 2).filter((n) => Math.floor(n * n * 0.618) % MASK_COLOURS.length === colour)
    .map((n) => {
      const [x, y] = [n % MASK_SIDE, Math.floor(n / MASK_SIDE)];
      return `M${x} ${y}${
        ["l1.3 .2-.9 1.1", "l1.2 .7-1.4 .5", "m.6-.2l.6 1.3-1.4-.3"][n * 7 % 11 % 3]
      }z`;
    }).join("")
);

export function Mask(): VNode {
  return (
    <svg class="layer mask-layer" viewBox={`0 0 ${MASK_SIDE} ${MASK_SIDE}`} aria-hidden="true">
      {SHARDS.map((d, colour) => <path key={colour} d={d} fill={MASK_COLOURS[colour]} />)}
    </svg>
  );
}

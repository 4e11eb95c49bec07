import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { classes } from "@/components/ui/classes.ts";
import { holdTouch } from "../hold_touch.ts";

/** In hundredths of the wheel's width. */
const RADIUS = 34;
const REACH = 12.5;

type Point = [x: number, y: number];

interface Props {
  letters: string;
  /** Each tile's place in the ring. */
  places: number[];
  trace: number[];
  label: string;
  onTrace(trace: number[]): void;
  onSubmit(trace: number[]): void;
}

/** Adds a tile, or takes back everything from it on. */
export function toggled(trace: number[], tile: number): number[] {
  return trace.includes(tile) ? trace.slice(0, trace.indexOf(tile)) : [...trace, tile];
}

/** A drag across tiles spells a word when it is let go. Taps build one a letter at a time. */
export function Wheel({ letters, places, trace, label, onTrace, onSubmit }: Props): VNode {
  // Several moves can come between two renders, so the drag keeps its own trace.
  const drag = useRef<{ id: number; trace: number[]; before: number[]; hasLeft: boolean } | null>(
    null,
  );
  const [finger, setFinger] = useState<Point | null>(null);
  const centreOf = (tile: number): Point => {
    const angle = 2 * Math.PI * (places[tile] ?? 0) / letters.length;
    return [50 - RADIUS * Math.sin(angle), 50 - RADIUS * Math.cos(angle)];
  };
  const locate = (event: PointerEvent): { point: Point; tile: number } => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const [x, y] = [
      (event.clientX - box.x) / box.width * 100,
      (event.clientY - box.y) / box.height * 100,
    ];
    const tile = [...letters].findIndex((_, each) => {
      const [tileX, tileY] = centreOf(each);
      return Math.hypot(tileX - x, tileY - y) < REACH;
    });
    return { point: [x, y], tile };
  };
  const press = (event: PointerEvent): void => {
    const { tile } = locate(event);
    if (event.button !== 0 || tile < 0 || drag.current) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    drag.current = { id: event.pointerId, trace: [tile], before: trace, hasLeft: false };
    onTrace(toggled(trace, tile));
  };
  const move = (event: PointerEvent): void => {
    const now = drag.current;
    if (now?.id !== event.pointerId) return;
    const { point, tile } = locate(event);
    setFinger(point);
    const isBack = tile === now.trace[now.trace.length - 2];
    if (tile < 0 || (now.trace.includes(tile) && !isBack)) return;
    now.trace = isBack ? now.trace.slice(0, -1) : [...now.trace, tile];
    now.hasLeft = true;
    onTrace(now.trace);
  };
  const release = (event: PointerEvent): void => {
    const now = drag.current;
    if (now?.id !== event.pointerId) return;
    drag.current = null;
    setFinger(null);
    if (event.type === "pointercancel") onTrace(now.before);
    else if (now.hasLeft) onSubmit(now.trace);
  };
  const points = [...trace.map(centreOf), ...finger && trace.length > 0 ? [finger] : []];
  return (
    <div
      class="wheel"
      role="group"
      aria-label={label}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      onTouchMove={holdTouch}
      onMouseDown={(event) => event.preventDefault()}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <polyline points={points.join(" ")} />
      </svg>
      {[...letters].map((letter, tile) => (
        <button
          key={tile}
          type="button"
          lang="ar"
          class={classes(trace.includes(tile) && "is-picked")}
          style={`left:${centreOf(tile)[0]}%;top:${centreOf(tile)[1]}%`}
          aria-pressed={trace.includes(tile)}
          onClick={(event) => event.detail === 0 && onTrace(toggled(trace, tile))}
        >
          {letter}
        </button>
      ))}
    </div>
  );
}

import type { VNode } from "preact";
import type { Stroke } from "@/lib/games/draw/state.ts";

/** A bot's drawing. Its style sheet draws the strokes one after another. */
export function Sketch({ strokes, label }: { strokes: Stroke[]; label: string }): VNode {
  return (
    <svg class="sketch" viewBox="0 0 80 60" role="img" aria-label={label}>
      {strokes.map(({ color, path }, index) => (
        <path key={index} d={path} stroke={color} pathLength={1} style={`--n:${index}`} />
      ))}
    </svg>
  );
}

import type { VNode } from "preact";
import type { Translate } from "@/lib/i18n/translate.ts";
import { COLOURS, type DotsLevel, endsOf } from "@/lib/mind/dots/level.ts";
import { type Drawing, isJoined } from "@/lib/mind/dots/rules.ts";
import { range } from "@/lib/platform/list.ts";

interface Props {
  level: DotsLevel;
  drawing: Drawing;
  t: Pick<Translate, "number">;
  /** The end of the line that is held. */
  held?: { cell: number; colour: number };
  cursor?: number;
}

/** A board, one unit a cell. */
export function DotsPicture({ level, drawing, t, held, cursor }: Props): VNode {
  const { size, lines } = level;
  const [x, y] = [(cell: number) => cell % size, (cell: number) => Math.floor(cell / size)];
  const through = (line: number[]): string => line.map((cell) => `${x(cell)},${y(cell)}`).join(" ");
  const rules = range(size - 1).map((n) => `M${n + 0.5} -.5v${size}M-.5 ${n + 0.5}h${size}`);
  return (
    <svg class="dots-picture" viewBox={`-.5 -.5 ${size} ${size}`} aria-hidden="true">
      <path class="rules" d={rules.join("")} />
      {lines.map((solution, colour) => {
        const line = drawing[colour] ?? [];
        return (
          <g
            key={colour}
            style={`color:${COLOURS[colour]}`}
            class={isJoined(level, line) ? "is-joined" : ""}
          >
            <polyline class="wash" points={through(line)} />
            <polyline class="line" points={through(line)} />
            {endsOf(solution).map((cell) => (
              <g key={cell} transform={`translate(${x(cell)} ${y(cell)}) scale(.01)`}>
                <circle class="dot" r="36" />
                <text y="13">{t.number(colour + 1)}</text>
              </g>
            ))}
          </g>
        );
      })}
      {held && (
        <circle
          class="halo"
          cx={x(held.cell)}
          cy={y(held.cell)}
          r=".7"
          fill={COLOURS[held.colour]}
        />
      )}
      {cursor !== undefined && (
        <rect
          class="cursor"
          x={x(cursor) - 0.45}
          y={y(cursor) - 0.45}
          width=".9"
          height=".9"
          rx=".2"
        />
      )}
    </svg>
  );
}

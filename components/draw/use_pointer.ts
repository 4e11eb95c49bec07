import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Color, type Mark, PAPER, type Point, SHEET, type Width } from "@/lib/ink/marks.ts";

/** A shorter move, in the sheet's units, is a tremor. */
const LEAST_MOVE = 2;

export const TOOLS = ["pen", "eraser", "fill"] as const;

export interface Brush {
  tool: typeof TOOLS[number];
  color: Color;
  width: Width;
}

type CanvasEvent = JSX.TargetedPointerEvent<HTMLCanvasElement>;
type Handlers = Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (e: CanvasEvent) => void>;

function pointOn(canvas: HTMLCanvasElement, { clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const scaled = (share: number, size: number): number =>
    Math.max(0, Math.min(size - 1, Math.floor(share * size)));
  return [
    scaled((clientX - left) / width, SHEET.width),
    scaled((clientY - top) / height, SHEET.height),
  ];
}

/** Turns a finger, a pen or a mouse into marks, all by the one path of pointer events. */
export function usePointer({ tool, color, width }: Brush, add: (mark: Mark) => void): Handlers {
  const held = useRef<{ id: number; at: Point } | null>(null);
  const line = { type: "line", color: tool === "eraser" ? PAPER : color, width } as const;
  const release = ({ pointerId }: CanvasEvent): void => {
    if (held.current?.id === pointerId) held.current = null;
  };
  return {
    onPointerDown(event): void {
      // A second finger, or the side of a hand, draws nothing.
      if (!event.isPrimary || event.button !== 0) return;
      const point = pointOn(event.currentTarget, event);
      if (tool === "fill") return add({ type: "fill", color, point });
      event.currentTarget.setPointerCapture(event.pointerId);
      held.current = { id: event.pointerId, at: point };
      add({ ...line, points: [point] });
    },
    onPointerMove(event): void {
      if (held.current?.id !== event.pointerId) return;
      const [from, to] = [held.current.at, pointOn(event.currentTarget, event)];
      if (Math.hypot(to[0] - from[0], to[1] - from[1]) < LEAST_MOVE) return;
      held.current.at = to;
      add({ ...line, points: [from, to], joins: true });
    },
    onPointerUp: release,
    onPointerCancel: release,
  };
}

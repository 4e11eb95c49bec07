import type { JSX, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DotsKey } from "@/content/i18n/mind_dots.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { type DotsLevel, endsOf } from "@/lib/mind/dots/level.ts";
import {
  dotAt,
  type Drawing,
  grab,
  isJoined,
  isSolved,
  laid,
  lead,
  type Stroke,
} from "@/lib/mind/dots/rules.ts";
import { cue, note } from "../sound.ts";
import { DotsPicture } from "./picture.tsx";

/** Across and down. The board reads left to right in every language. */
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const NOTES = 12;

interface Props {
  level: DotsLevel;
  drawing: Drawing;
  t: Translate<DotsKey>;
  onDraw(drawing: Drawing): void;
}

type Pointing = JSX.TargetedPointerEvent<HTMLElement>;

/** Takes a finger, a mouse or the keys, and reports the drawing at every step. */
export function DotsBoard({ level, drawing, t, onDraw }: Props): VNode {
  const { size } = level;
  const board = useRef<HTMLDivElement>(null);
  // A ref, since several moves can come before the next render.
  const hold = useRef<{ stroke: Stroke; under: Drawing; pointer?: number } | null>(null);
  const [cursor, setCursor] = useState(endsOf(level.lines[0] ?? [])[0]);
  const [heldColour, setHeldColour] = useState<number | null>(null);
  const [usesKeys, setUsesKeys] = useState(false);
  useLayoutEffect(() => board.current?.focus({ preventScroll: true }), []);

  const cellAt = (column: number, row: number): number => {
    const within = (n: number): number => Math.max(0, Math.min(size - 1, Math.floor(n)));
    return within(row) * size + within(column);
  };
  const cellUnder = ({ currentTarget, clientX, clientY }: Pointing): number => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return cellAt((clientX - left) / width * size, (clientY - top) / height * size);
  };
  const letGo = (): void => {
    hold.current = null;
    setHeldColour(null);
  };
  const take = (cell: number, pointer?: number): void => {
    const stroke = isSolved(level, drawing) ? null : grab(level, drawing, cell);
    setCursor(cell);
    if (!stroke) return;
    hold.current = { stroke, under: drawing, pointer };
    setHeldColour(stroke.colour);
    note(0, 0.12);
    onDraw(laid(drawing, stroke));
  };
  const moveTo = (cell: number): void => {
    const held = hold.current;
    if (!held) return setCursor(cell);
    const stroke = lead(level, held.stroke, cell);
    if (stroke === held.stroke) return;
    held.stroke = stroke;
    const [next, joins] = [laid(held.under, stroke), isJoined(level, stroke.line)];
    if (joins) cue("help");
    else note((stroke.line.length - 1) % NOTES, 0.12);
    if (isSolved(level, next) || joins && held.pointer === undefined) letGo();
    setCursor(endsOf(stroke.line)[1]);
    onDraw(next);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow) moveTo(cellAt(cursor % size + arrow[0], cursor / size + arrow[1]));
    else if (![" ", "Enter", "Escape"].includes(event.key)) return;
    else if (hold.current || event.key === "Escape") letGo();
    else take(cursor);
    setUsesKeys(true);
    event.preventDefault();
  };
  const isHolder = ({ pointerId }: Pointing): boolean => hold.current?.pointer === pointerId;
  const dot = dotAt(level, cursor);
  return (
    <div
      ref={board}
      class="mind-board dots-board"
      role="application"
      aria-label={t("board")}
      tabIndex={0}
      data-size={size}
      onKeyDown={onKeyDown}
      onBlur={letGo}
      onPointerDown={(event) => {
        if (!event.isPrimary || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setUsesKeys(false);
        letGo();
        take(cellUnder(event), event.pointerId);
      }}
      onPointerMove={(event) => isHolder(event) && moveTo(cellUnder(event))}
      onPointerUp={(event) => isHolder(event) && letGo()}
      onPointerCancel={(event) => isHolder(event) && letGo()}
    >
      <DotsPicture
        level={level}
        drawing={drawing}
        t={t}
        held={heldColour === null ? undefined : { cell: cursor, colour: heldColour }}
        cursor={usesKeys ? cursor : undefined}
      />
      <p class="unseen" aria-live="polite">
        {usesKeys && t(dot < 0 ? "at_cell" : "at_dot", {
          row: Math.floor(cursor / size) + 1,
          column: cursor % size + 1,
          dot: dot + 1,
        })}
      </p>
    </div>
  );
}

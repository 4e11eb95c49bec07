import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "@/components/ui/classes.ts";
import type { HuntKey } from "@/content/i18n/mind_hunt.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { lineFrom, placeOf, type Step } from "@/lib/mind/arabic/grid.ts";
import {
  hidingPlaces,
  lineTowards,
  wordBetween,
  type WordSearch,
} from "@/lib/mind/search/rules.ts";
import { range } from "@/lib/platform/list.ts";
import { holdTouch } from "../hold_touch.ts";
import { cue, note } from "../sound.ts";

const ARROWS: Record<string, Step> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, 1],
  ArrowRight: [0, -1],
};

interface Props {
  puzzle: WordSearch;
  found: number[];
  /** Cells to ring, once the puzzle is done. */
  ringed?: number[];
  t: Translate<HuntKey>;
  onFound(word: number): void;
}

/** Neighbours in the list get colours that are far apart. */
function markerStyle(word: number): string {
  return `--marker:hsl(${(word * 137 + 150) % 360} 80% 74%)`;
}

/** A grid and its list. A word is taken by a drag, or by tapping or entering both of its ends. */
export function Hunt({ puzzle, found, ringed = [], t, onFound }: Props): VNode {
  const size = puzzle.columns;
  const places = useMemo(() => hidingPlaces(puzzle), [puzzle]);
  const drag = useRef<{ id: number; line: number[] } | null>(null);
  const [line, setLine] = useState<number[]>([]);
  const [anchor, setAnchor] = useState<number | null>(null);
  const [cursor, setCursor] = useState(0);
  const [said, setSaid] = useState("");
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => grid.current?.focus({ preventScroll: true }), []);

  /** Whether the two ends were those of a word. */
  const take = (from: number, to: number): boolean => {
    const word = wordBetween(places, from, to);
    const isNew = word >= 0 && !found.includes(word);
    setSaid(isNew ? t("found_word", { word: puzzle.words[word] ?? "" }) : t("no_word"));
    cue(isNew ? "right" : "tap");
    if (isNew) onFound(word);
    return isNew;
  };
  /** A second end that makes no word becomes the first of another try. */
  const tap = (cell: number): void => {
    const isOver = anchor === cell || (anchor !== null && take(anchor, cell));
    setAnchor(isOver ? null : cell);
    setLine(isOver ? [] : [cell]);
  };
  const pointOf = (event: PointerEvent): [row: number, column: number] => {
    const { top, right, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return [
      (event.clientY - top) / width * size - 0.5,
      (right - event.clientX) / width * size - 0.5,
    ];
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || drag.current) return;
    const [row = 0, column = 0] = pointOf(event)
      .map((place) => Math.min(size - 1, Math.max(0, Math.round(place))));
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    drag.current = { id: event.pointerId, line: [row * size + column] };
    setCursor(row * size + column);
    setLine(drag.current.line);
    note(4, 0.12);
  };
  const move = (event: PointerEvent): void => {
    const now = drag.current;
    if (now?.id !== event.pointerId) return;
    const next = lineTowards(puzzle, now.line[0] ?? 0, ...pointOf(event));
    if (next.length !== now.line.length) note(next.length + 3, 0.12);
    setLine(now.line = next);
  };
  const release = (event: PointerEvent): void => {
    if (drag.current?.id !== event.pointerId) return;
    const [from = 0, ...rest] = drag.current.line;
    const to = rest.pop();
    drag.current = null;
    if (event.type === "pointerup" && to === undefined) return tap(from);
    if (event.type === "pointerup" && to !== undefined) take(from, to);
    setAnchor(null);
    setLine([]);
  };
  const onKey = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (step) {
      const cell = lineFrom(puzzle, cursor, step, 2)?.[1] ?? cursor;
      setCursor(cell);
      if (anchor !== null) setLine(lineTowards(puzzle, anchor, ...placeOf(size, cell)));
    } else if (event.key === "Enter" || event.key === " ") tap(cursor);
    else if (event.key === "Escape" && anchor !== null) tap(anchor);
    else return;
    event.preventDefault();
  };

  const stroke = (cells: number[], name: string, style?: string): VNode => {
    const points = [cells[0] ?? 0, cells[cells.length - 1] ?? 0]
      .map((cell) => placeOf(size, cell)).map(([row, column]) => [size - column - 0.5, row + 0.5]);
    return (
      <polyline
        key={`${name}${cells[0]}${style}`}
        class={name}
        style={style}
        points={points.join(" ")}
      />
    );
  };
  return (
    <>
      <div class="hunt-room">
        <div class="hunt" style={`--size:${size}`}>
          <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
            {places.map((cells, word) =>
              found.includes(word) && stroke(cells, "found", markerStyle(word))
            )}
            {line.length > 0 && stroke(line, "drawn")}
          </svg>
          <div
            ref={grid}
            role="grid"
            dir="rtl"
            tabIndex={0}
            aria-label={t("grid")}
            aria-activedescendant={`cell-${cursor}`}
            onPointerDown={press}
            onPointerMove={move}
            onPointerUp={release}
            onPointerCancel={release}
            onTouchMove={holdTouch}
            onKeyDown={onKey}
          >
            {range(size).map((row) => (
              <div key={row} role="row" lang="ar">
                {range(size).map((column) => row * size + column).map((cell) => (
                  <span
                    key={cell}
                    id={`cell-${cell}`}
                    role="gridcell"
                    aria-selected={line.includes(cell)}
                    class={classes(
                      cell === cursor && "is-cursor",
                      ringed.includes(cell) && "is-ringed",
                    )}
                  >
                    {puzzle.letters[cell]}
                  </span>
                ))}
              </div>
            ))}
          </div>
        </div>
      </div>
      <ul class="hunt-words" dir="rtl" aria-label={t("to_find")}>
        {puzzle.words.map((word, index) => (
          <li key={word} lang="ar" style={markerStyle(index)}>
            {found.includes(index) ? <s>{word}</s> : <span>{word}</span>}
          </li>
        ))}
      </ul>
      <p class="unseen" role="status">{said}</p>
    </>
  );
}

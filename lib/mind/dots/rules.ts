import { sum } from "@/lib/platform/list.ts";
import { distance, type DotsLevel, endsOf } from "./level.ts";

/** What the player has drawn, a line for each colour. A line starts at one of its dots. */
export type Drawing = number[][];

/** A line under the finger. The lines that it crosses are cut for good only when it is let go. */
export interface Stroke {
  colour: number;
  line: number[];
}

export function blank({ lines }: DotsLevel): Drawing {
  return lines.map(() => []);
}

/** The colour of the dot in a cell, or -1. */
export function dotAt({ lines }: DotsLevel, cell: number): number {
  return lines.findIndex((line) => endsOf(line).includes(cell));
}

export function isJoined(level: DotsLevel, line: number[]): boolean {
  return line.length > 1 && dotAt(level, endsOf(line)[1]) >= 0;
}

/** Touching a dot starts its line afresh; touching a line shortens it to there. */
export function grab(level: DotsLevel, drawing: Drawing, cell: number): Stroke | null {
  const dot = dotAt(level, cell);
  if (dot >= 0) return { colour: dot, line: [cell] };
  const colour = drawing.findIndex((line) => line.includes(cell));
  const line = drawing[colour];
  return line ? { colour, line: line.slice(0, line.indexOf(cell) + 1) } : null;
}

/** The neighbours of `from` that are nearer to `to`, the one along the longer way first. */
function stepsTowards(size: number, from: number, to: number): number[] {
  const across = to % size - from % size;
  const down = Math.floor(to / size) - Math.floor(from / size);
  const steps = [from + Math.sign(across), from + size * Math.sign(down)];
  if (Math.abs(down) > Math.abs(across)) steps.reverse();
  return steps.filter((step) => distance(size, from, step) === 1);
}

/** Leads a stroke to a cell, filling in what a fast finger skipped. Others' dots stand in its way. */
export function lead(level: DotsLevel, stroke: Stroke, cell: number): Stroke {
  const { colour, line } = stroke;
  const head = endsOf(line)[1];
  if (cell === head) return stroke;
  if (line.includes(cell)) return { colour, line: line.slice(0, line.indexOf(cell) + 1) };
  if (isJoined(level, line)) return stroke;
  const next = stepsTowards(level.size, head, cell)
    .find((step) => !line.includes(step) && [-1, colour].includes(dotAt(level, step)));
  return next === undefined ? stroke : lead(level, { colour, line: [...line, next] }, cell);
}

/** The drawing with a stroke laid over it, and every line cut where the stroke crosses it. */
export function laid(drawing: Drawing, stroke: Stroke | null): Drawing {
  if (!stroke) return drawing;
  return drawing.map((line, colour) => {
    if (colour === stroke.colour) return stroke.line;
    const crossing = line.findIndex((cell) => stroke.line.includes(cell));
    return crossing < 0 ? line : line.slice(0, crossing);
  });
}

export function joinedCount(level: DotsLevel, drawing: Drawing): number {
  return drawing.filter((line) => isJoined(level, line)).length;
}

export function filledCount(drawing: Drawing): number {
  return sum(drawing.map(({ length }) => length > 1 ? length : 0));
}

export function isSolved(level: DotsLevel, drawing: Drawing): boolean {
  return joinedCount(level, drawing) === level.lines.length &&
    filledCount(drawing) === level.size ** 2;
}

/** The longest line of the solution that is not yet drawn. */
export function hintFor({ lines }: DotsLevel, drawing: Drawing): Stroke | null {
  const isDrawn = ({ colour, line }: Stroke): boolean =>
    [line.join(), [...line].reverse().join()].includes(drawing[colour]?.join() ?? "");
  const missing = lines.map((line, colour) => ({ colour, line })).filter((each) => !isDrawn(each));
  return missing.sort((a, b) => b.line.length - a.line.length)[0] ?? null;
}

// What a drawing is made of. The server and the browser share it, so it must stay light.

/** Every device draws in these units, whatever the size of its screen. */
export const SHEET = { width: 800, height: 600 };

export const COLORS = {
  black: "#1d1a12",
  grey: "#8d9096",
  brown: "#8a5a2b",
  red: "#e5322d",
  orange: "#ff8c1a",
  yellow: "#ffd92e",
  white: "#ffffff",
  pink: "#ff8fbf",
  purple: "#8a46d6",
  blue: "#1f5fe0",
  sky: "#6fd0ff",
  green: "#27a844",
};
export type Color = keyof typeof COLORS;
export const COLOR_NAMES = Object.keys(COLORS) as Color[];
/** The eraser is a pen of this colour. */
export const PAPER: Color = "white";

export const WIDTHS = [5, 11, 25, 55] as const;
export type Width = typeof WIDTHS[number];

export type Point = [x: number, y: number];

export interface Line {
  type: "line";
  color: Color;
  width: Width;
  points: Point[];
  /** Goes on from the line before it, so that one undo takes back both. */
  joins?: boolean;
}

export interface Fill {
  type: "fill";
  color: Color;
  point: Point;
}

export type Mark = Line | Fill | { type: "undo" } | { type: "clear" };

export interface Batch {
  /** Its place in the drawing, from 0. The first batch to claim a place keeps it. */
  seq: number;
  /** Chosen by the sender, to tell its own batches from those of the drawer's other tab. */
  pen: string;
  marks: Mark[];
}

/** What is left to paint, once undos and clears are worked out. A clear can be undone too. */
export function visibleMarks(marks: readonly Mark[]): (Line | Fill)[] {
  const kept: Mark[] = [];
  for (const mark of marks) {
    if (mark.type !== "undo") kept.push(mark);
    else for (let last = kept.pop(); last?.type === "line" && last.joins;) last = kept.pop();
  }
  const lastClear = kept.map(({ type }) => type).lastIndexOf("clear");
  return kept.slice(lastClear + 1).filter((mark) => mark.type === "line" || mark.type === "fill");
}

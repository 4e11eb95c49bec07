/** A square board. Cells are numbered along its rows. */
export interface DotsLevel {
  size: number;
  /** The one solution, a line for each colour. The ends of a line are its dots. */
  lines: number[][];
}

export const DOTS_LEVELS = 400;
/** Dots carry numbers too, for those who cannot tell these apart. */
export const COLOURS = [
  "#ff6b6b",
  "#4db8ff",
  "#ffd93d",
  "#4fdc7b",
  "#c792ff",
  "#ff9f43",
  "#5ff2e6",
  "#ff9ad5",
  "#f2f2f2",
  "#b9d957",
  "#c9a27e",
  "#8e9cff",
];

/** The last level of each size of board. */
export const LAST_OF_SIZE = [[5, 30], [6, 90], [7, 180], [8, 290], [9, DOTS_LEVELS]] as const;

export function sizeOf(level: number): number {
  return LAST_OF_SIZE.find(([, last]) => level <= last)?.[0] ?? 9;
}

export function distance(size: number, a: number, b: number): number {
  return Math.abs(a % size - b % size) + Math.abs(Math.floor(a / size) - Math.floor(b / size));
}

export function endsOf(line: number[]): [number, number] {
  return [line[0] ?? -1, line[line.length - 1] ?? -1];
}

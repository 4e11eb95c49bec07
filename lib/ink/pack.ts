import { MAX_MARKS_PER_BATCH, MAX_POINTS_PER_LINE } from "./limits.ts";
import type { Line, Mark } from "./marks.ts";

/** A pointer's move is a line of two points, so this many make less than the longest line. */
const MOST_TAKEN = MAX_POINTS_PER_LINE - 1;

function continues(line: Line, before: Line): boolean {
  return line.joins === true && line.color === before.color && line.width === before.width &&
    String(line.points[0]) === String(before.points[before.points.length - 1]);
}

/** Joins the first of a pointer's many short lines into one batch. `taken` is how many went in. */
export function pack(waiting: readonly Mark[]): { marks: Mark[]; taken: number } {
  const marks: Mark[] = [];
  let taken = 0;
  for (const mark of waiting.slice(0, MOST_TAKEN)) {
    const last = marks[marks.length - 1];
    if (mark.type === "line" && last?.type === "line" && continues(mark, last)) {
      marks[marks.length - 1] = { ...last, points: [...last.points, ...mark.points.slice(1)] };
    } else if (marks.length < MAX_MARKS_PER_BATCH) marks.push(mark);
    else break;
    taken++;
  }
  return { marks, taken };
}

import { distance } from "@/lib/mind/dots/level.ts";
import { range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";

export const SHORTEST_LINE = 3;
const MOVES_PER_CELL = 120;

/** A line that runs beside itself has a short cut, and its puzzle seldom has one solution. */
function wouldTouch(size: number, line: number[], added: number[]): boolean {
  return added.some((cell, index) =>
    line.some((other, place) =>
      (index > 0 || place < line.length - 1) && distance(size, cell, other) === 1
    )
  );
}

/**
 * Covers a board with so many lines, or gives `null`. From a line for each cell, the end of a line
 * again and again takes over a neighbouring line from where it meets it.
 */
export function randomCover(size: number, colours: number, random: Random): number[][] | null {
  let lines = range(size ** 2).map((cell) => [cell]);
  for (let move = 0; move < MOVES_PER_CELL * size ** 2; move++) {
    const line = random.pick(lines);
    if (random.int(2)) line.reverse();
    const end = line.at(-1) ?? 0;
    const cell = end + random.pick([-size, 1, size, -1]);
    const other = distance(size, end, cell) === 1 && lines.find((each) => each.includes(cell));
    if (!other || other === line) continue;
    if (random.int(2)) other.reverse();
    const left = other.indexOf(cell);
    if (left < SHORTEST_LINE && lines.length === colours) continue;
    if (wouldTouch(size, line, other.slice(left))) continue;
    line.push(...other.splice(left));
    if (left === 0) lines = lines.filter((each) => each !== other);
  }
  const isFit = lines.length === colours && lines.every(({ length }) => length >= SHORTEST_LINE);
  return isFit ? lines : null;
}

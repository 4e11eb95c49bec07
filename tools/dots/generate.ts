import { distance, type DotsLevel, endsOf, LAST_OF_SIZE } from "@/lib/mind/dots/level.ts";
import { at, range } from "@/lib/platform/list.ts";
import { type Random, seededRandom } from "@/lib/platform/random.ts";
import { randomCover } from "./cover.ts";
import { countSolutions } from "./solver.ts";

export const SEED = 2026;
/** Keeps the proof of every level quick enough to repeat in each test run. */
const MOST_GUESSES = 3000;
const CANDIDATES_PER_LEVEL = 3;
/** The hardest boards of a size are left out, so that the next size can start above them. */
const HARDEST_KEPT = 0.85;

interface Rated {
  level: DotsLevel;
  difficulty: number;
}

/**
 * A level's cells, bends and steps out of the direct way, and 3 for each doubling of the solver's
 * guesses. `null` unless it is proved to have exactly one solution.
 */
export function provenDifficulty({ size, lines }: DotsLevel): number | null {
  const count = countSolutions({ size, pairs: lines.map(endsOf) }, { mostGuesses: MOST_GUESSES });
  if (count?.solutions !== 1) return null;
  const winding = lines.reduce((sum, line) => {
    const bends = line.slice(2).filter((cell, n) => cell + at(line, n) !== 2 * at(line, n + 1));
    return sum + bends.length + line.length - 1 - distance(size, ...endsOf(line));
  }, 0);
  return size ** 2 + winding + Math.round(3 * Math.log2(1 + count.guesses));
}

/** The same for a puzzle however it is turned, mirrored or coloured. */
export function shapeOf({ size, lines }: DotsLevel): string {
  const turned = (cell: number, way: number): number => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const [y, x] = [way & 1 ? size - 1 - row : row, way & 2 ? size - 1 - column : column];
    return way & 4 ? x * size + y : y * size + x;
  };
  const shapes = range(8).map((way) =>
    lines.map((line) => endsOf(line).map((cell) => turned(cell, way)).sort().join("-")).sort()
  );
  return `${size}:${shapes.map(String).sort()[0]}`;
}

/** So many levels of one size, evenly spread upwards from a difficulty. */
export function levelsOfSize(size: number, count: number, least: number, random: Random): Rated[] {
  const found = new Map<string, Rated>();
  while (found.size < count * CANDIDATES_PER_LEVEL) {
    const lines = randomCover(size, size - 1 + random.int(size < 7 ? 3 : 4), random);
    if (!lines) continue;
    const level = { size, lines };
    const difficulty = provenDifficulty(level);
    if (difficulty !== null && difficulty >= least) {
      found.set(shapeOf(level), { level, difficulty });
    }
  }
  const sorted = [...found.values()].sort((a, b) => a.difficulty - b.difficulty);
  return range(count).map((n) => at(sorted, Math.floor(n / count * sorted.length * HARDEST_KEPT)));
}

export function generateLevels(): DotsLevel[] {
  const random = seededRandom(SEED);
  const rated: Rated[] = [];
  for (const [size, last] of LAST_OF_SIZE) {
    rated.push(...levelsOfSize(size, last - rated.length, rated.at(-1)?.difficulty ?? 0, random));
  }
  return rated.map(({ level }) => level);
}

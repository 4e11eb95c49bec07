import assert from "node:assert/strict";
import { z } from "zod";
import { COLOURS, distance, DOTS_LEVELS, endsOf, sizeOf } from "@/lib/mind/dots/level.ts";
import { puzzlePoints } from "@/lib/mind/dots/points.ts";
import { DOTS, nextLevel, withSolved } from "@/lib/mind/dots/progress.ts";
import { blank, grab, hintFor, isSolved, joinedCount, laid, lead } from "@/lib/mind/dots/rules.ts";
import { readContent } from "@/lib/platform/content.ts";
import { range, runs } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { levelsOfSize, provenDifficulty, SEED, shapeOf } from "@/tools/dots/generate.ts";
import { countSolutions } from "@/tools/dots/solver.ts";

const LEVELS = readContent("mind/dots.jsonl", z.unknown());
//  0 1 2
//  3 4 5
//  6 7 8
const SMALL = { size: 3, lines: [[0, 3, 6, 7], [1, 4], [2, 5, 8]] };

function stroke(level, drawing, [first, ...rest]) {
  return rest.reduce((held, cell) => lead(level, held, cell), grab(level, drawing, first));
}

function draw(level, ...paths) {
  return paths.reduce((drawing, path) => laid(drawing, stroke(level, drawing, path)), blank(level));
}

/** Tries every path of every pair. It shares no code or idea with the solver. */
function bruteForce({ size, pairs }) {
  const taken = new Set(pairs.flat());
  const walk = (colour, cell) => {
    let count = 0;
    for (const next of [cell - size, cell + size, cell - 1, cell + 1]) {
      if (next < 0 || next >= size ** 2 || distance(size, cell, next) !== 1) continue;
      if (next === pairs[colour][1]) {
        count += pairs[colour + 1]
          ? walk(colour + 1, pairs[colour + 1][0])
          : Number(taken.size === size ** 2);
      } else if (!taken.has(next)) {
        taken.add(next);
        count += walk(colour, next);
        taken.delete(next);
      }
    }
    return count;
  };
  return walk(0, pairs[0][0]);
}

Deno.test("the solver counts as brute force does, lines beside themselves included", () => {
  const random = seededRandom(5);
  const puzzles = [
    ...range(600).map((n) => {
      const size = n < 100 ? 3 : n < 520 ? 4 : 5;
      const dots = random.shuffle(range(size ** 2)).slice(0, 2 * (size - 3 + 1 + n % 2));
      return { size, pairs: runs(dots, 2) };
    }),
    ...range(100).map(() => ({ size: 4, pairs: [random.shuffle(range(16)).slice(0, 2)] })),
    // Taking a pair away from a real level leaves it many solutions.
    ...LEVELS.slice(0, 30).flatMap(({ size, lines }) =>
      [lines, lines.slice(1)].map((kept) => ({ size, pairs: kept.map(endsOf) }))
    ),
  ];
  const counts = puzzles.map((puzzle) => {
    const { solutions } = countSolutions(puzzle, { mostSolutions: Infinity });
    assert.equal(solutions, bruteForce(puzzle), JSON.stringify(puzzle));
    return Math.min(solutions, 2);
  });
  for (const kind of [0, 1, 2]) assert.ok(counts.filter((count) => count === kind).length >= 30);
});

Deno.test("every level has exactly one solution, is new, and is no easier than the last", () => {
  assert.equal(LEVELS.length, DOTS_LEVELS);
  assert.equal(new Set(LEVELS.map(shapeOf)).size, DOTS_LEVELS);
  let last = 0;
  for (const [index, level] of LEVELS.entries()) {
    const { size, lines } = level;
    const name = `level ${index + 1}`;
    assert.equal(size, sizeOf(index + 1), name);
    assert.ok(lines.length <= COLOURS.length, name);
    assert.deepEqual(lines.flat().sort((a, b) => a - b), range(size ** 2), name);
    assert.deepEqual(draw(level, ...lines), lines, name);
    assert.ok(isSolved(level, lines), name);
    const difficulty = provenDifficulty(level);
    assert.ok(difficulty !== null && difficulty >= last, name);
    last = difficulty;
  }
});

Deno.test("the generator's seed gives the shipped levels", () => {
  const made = levelsOfSize(5, 30, 0, seededRandom(SEED)).map(({ level }) => level);
  assert.deepEqual(made, LEVELS.slice(0, 30));
});

Deno.test("a dot restarts its line, and a line's middle shortens it", () => {
  const drawing = draw(SMALL, [0, 3, 6, 7]);
  assert.deepEqual(grab(SMALL, drawing, 7), { colour: 0, line: [7] });
  assert.deepEqual(grab(SMALL, drawing, 3), { colour: 0, line: [0, 3] });
  assert.equal(grab(SMALL, drawing, 5), null);
});

Deno.test("a line stops at others' dots and at its own twin, and fills in a fast drag", () => {
  assert.deepEqual(draw(SMALL, [0, 1])[0], [0]);
  assert.deepEqual(draw(SMALL, [0, 7, 8])[0], [0, 3, 6, 7]);
  assert.deepEqual(draw(SMALL, [0, 6, 3])[0], [0, 3]);
});

Deno.test("a crossed line is cut, and comes back if the finger retreats", () => {
  const level = { size: 3, lines: [[0, 1, 2], [3, 4, 5], [6, 7, 8]] };
  const drawing = draw(level, [3, 5]);
  assert.deepEqual(laid(drawing, stroke(level, drawing, [0, 1, 4]))[1], [3]);
  assert.deepEqual(laid(drawing, stroke(level, drawing, [0, 1, 4, 1]))[1], [3, 4, 5]);
});

Deno.test("joining every pair is not enough while a cell is empty", () => {
  const level = { size: 3, lines: [[0, 3, 4, 1], [6, 7, 8, 5, 2]] };
  const drawing = draw(level, [0, 1], [6, 8, 2]);
  assert.equal(joinedCount(level, drawing), 2);
  assert.ok(!isSolved(level, drawing));
});

Deno.test("hints alone solve a board, and skip a line that was drawn backwards", () => {
  let drawing = draw(SMALL, [7, 6, 3, 0]);
  for (const _ of range(2)) drawing = laid(drawing, hintFor(SMALL, drawing));
  assert.ok(isSolved(SMALL, drawing));
  assert.equal(hintFor(SMALL, drawing), null);
});

Deno.test("a puzzle pays 10 a cell and more for speed, less a quarter for each hint", () => {
  assert.deepEqual([0, 37_500, 75_000, 500_000].map((ms) => puzzlePoints(5, ms, 0)), [
    375,
    313,
    250,
    250,
  ]);
  assert.deepEqual(range(6).map((n) => puzzlePoints(6, 500_000, n)), [360, 270, 180, 90, 0, 0]);
});

Deno.test("levels open one at a time, and after the last the weakest come back", () => {
  assert.equal(nextLevel(withSolved(DOTS.empty, 1, 0)), 2);
  assert.deepEqual(withSolved(DOTS.empty, 7, 300), DOTS.empty);
  const done = {
    ...DOTS.empty,
    points: range(DOTS_LEVELS).map((n) => ({ 40: 1, 7: 2 })[n] ?? 300),
  };
  assert.deepEqual([nextLevel(done), nextLevel(done, 41)], [41, 8]);
});

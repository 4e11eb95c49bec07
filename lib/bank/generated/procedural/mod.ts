import { ARITHMETIC } from "./arithmetic.ts";
import { DEDUCTION } from "./deduction.ts";
import { GEOMETRY } from "./geometry.ts";
import { NUMBER_THEORY } from "./number_theory.ts";
import { PROPORTIONS } from "./proportions.ts";
import type { Puzzle } from "./puzzle.ts";
import { SEQUENCES } from "./sequences.ts";
import { STORIES } from "./stories.ts";

/** The puzzles of each procedural category, by category id. */
export const PUZZLES: Record<string, Puzzle[]> = {
  "mental-maths": ARITHMETIC,
  proportions: PROPORTIONS,
  "areas-angles": GEOMETRY,
  "number-theory": NUMBER_THEORY,
  sequences: SEQUENCES,
  "logic-puzzles": [...DEDUCTION, ...STORIES],
};

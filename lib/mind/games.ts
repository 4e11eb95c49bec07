import { DOTS } from "./dots/progress.ts";
import type { MindGame } from "./game.ts";
import { LAMHA } from "./lamha/progress.ts";
import { PAPER } from "./paper/progress.ts";
import { SEARCH } from "./search/progress.ts";
import { SQUARES } from "./squares/progress.ts";
import { WORDS } from "./words/progress.ts";

/** Every mind game, in the order shown. Each has a line in `schemas.ts` too. */
export const MIND_GAMES: readonly MindGame[] = [
  LAMHA,
  DOTS,
  SQUARES,
  WORDS,
  SEARCH,
  PAPER,
];

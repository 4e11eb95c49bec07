// Counts a puzzle's solutions by deciding, for each border between two cells, whether a line
// crosses it. It assumes nothing of a line's shape, so one that runs beside itself counts too.
import { memoByKey } from "@/lib/platform/memo.ts";
import { range } from "@/lib/platform/list.ts";

export interface Puzzle {
  size: number;
  pairs: [number, number][];
}

export interface Count {
  solutions: number;
  /** How often deduction ran out and both ways had to be tried. */
  guesses: number;
}

/** Up, right, down, left: so the opposite of a side is two further on. */
const SIDES = [0, 1, 2, 3];
const OPEN_COUNT = range(16).map((mask) => SIDES.filter((side) => mask >> side & 1).length);

/** The mask of sides that have a neighbour, for each cell. */
const sidesOf = memoByKey((size: number) =>
  range(size ** 2).map((cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const has = [row > 0, column < size - 1, row < size - 1, column > 0];
    return SIDES.reduce((mask, side) => has[side] ? mask | 1 << side : mask, 0);
  })
);

class Board {
  #steps: number[];
  #changed: number[] = [];

  constructor(
    private size: number,
    /** The sides of each cell that are still undecided. */
    private open: number[],
    /** How many more crossings each cell needs: a dot one in all, any other cell two. */
    private needs: number[],
    /** For the end of a piece of line: its other end, or `~colour` if that is a dot. */
    private far: number[],
  ) {
    this.#steps = [-size, 1, size, -1];
  }

  static of({ size, pairs }: Puzzle): Board {
    const far = range(size ** 2);
    pairs.forEach((pair, colour) => pair.forEach((cell) => far[cell] = ~colour));
    const board = new Board(size, [...sidesOf(size)], far.map((end) => end < 0 ? 1 : 2), far);
    board.#changed = range(size ** 2);
    return board;
  }

  copy(): Board {
    return new Board(this.size, this.open.slice(), this.needs.slice(), this.far.slice());
  }

  close(cell: number, side: number): void {
    const other = this.#beside(cell, side);
    this.open[cell] = this.#open(cell) & ~(1 << side);
    this.open[other] = this.#open(other) & ~(1 << (side + 2) % 4);
    this.#changed.push(cell, other);
  }

  /** Leads a line across a side, unless that is impossible. */
  cross(cell: number, side: number): boolean {
    const other = this.#beside(cell, side);
    if (!this.#mayJoin(cell, other)) return false;
    const [a, b] = [this.#far(cell), this.#far(other)];
    if (a >= 0) this.#setFar(a, b);
    if (b >= 0) this.#setFar(b, a);
    this.needs[cell] = this.#needs(cell) - 1;
    this.needs[other] = this.#needs(other) - 1;
    this.close(cell, side);
    return true;
  }

  /** Makes every forced move. `false` if the board turns out to be impossible. */
  deduce(): boolean {
    for (let cell = this.#changed.pop(); cell !== undefined; cell = this.#changed.pop()) {
      for (const side of SIDES) {
        const isOpen = this.#open(cell) >> side & 1;
        if (isOpen && !this.#mayJoin(cell, this.#beside(cell, side))) this.close(cell, side);
      }
      const spare = (OPEN_COUNT[this.#open(cell)] ?? 0) - this.#needs(cell);
      if (spare < 0) return false;
      if (spare === 0 && this.#needs(cell) > 0) this.cross(cell, this.#firstOpen(cell));
    }
    return true;
  }

  /** An undecided side of a cell with little choice, a coloured end if possible. `null` if solved. */
  nextGuess(): [cell: number, side: number] | null {
    let [best, least] = [-1, Infinity];
    for (let cell = 0; cell < this.open.length; cell++) {
      if (this.#needs(cell) === 0) continue;
      const choice = 2 * (OPEN_COUNT[this.#open(cell)] ?? 0) + (this.#far(cell) < 0 ? 0 : 1);
      if (choice < least) [best, least] = [cell, choice];
    }
    return best < 0 ? null : [best, this.#firstOpen(best)];
  }

  /** Neither is full, they make no loop, and they mix no colours. */
  #mayJoin(cell: number, other: number): boolean {
    const [a, b] = [this.#far(cell), this.#far(other)];
    return this.#needs(cell) > 0 && this.#needs(other) > 0 && a !== other &&
      (a >= 0 || b >= 0 || a === b);
  }

  #setFar(end: number, far: number): void {
    this.far[end] = far;
    this.#changed.push(end);
  }

  #beside(cell: number, side: number): number {
    return cell + (this.#steps[side] ?? 0);
  }

  #firstOpen(cell: number): number {
    return 31 - Math.clz32(this.#open(cell) & -this.#open(cell));
  }

  #open(cell: number): number {
    return this.open[cell] ?? 0;
  }

  #needs(cell: number): number {
    return this.needs[cell] ?? 0;
  }

  #far(cell: number): number {
    return this.far[cell] ?? 0;
  }
}

/** Stops at `mostSolutions`. `null` when `mostGuesses` were not enough to know. */
export function countSolutions(
  puzzle: Puzzle,
  { mostSolutions = 2, mostGuesses = Infinity } = {},
): Count | null {
  const count = { solutions: 0, guesses: 0 };
  const boards = [Board.of(puzzle)];
  for (let board = boards.pop(); board && count.solutions < mostSolutions; board = boards.pop()) {
    if (!board.deduce()) continue;
    const guess = board.nextGuess();
    if (!guess) {
      count.solutions++;
      continue;
    }
    if (++count.guesses > mostGuesses) return null;
    const crossed = board.copy();
    board.close(...guess);
    boards.push(board);
    if (crossed.cross(...guess)) boards.push(crossed);
  }
  return count;
}

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  int(bound: number): number;
  /** One of `items`. Throws when there are none. */
  pick<T>(items: readonly T[]): T;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
}

function randomFrom(next: () => number): Random {
  const source = { next, clone: () => source, getState: () => [] };
  const int = (bound: number): number => uniformInt(source, 0, bound - 1);
  return {
    int,
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new RangeError("nothing to pick from");
      return items[int(items.length)] as T;
    },
    shuffle<T>(items: readonly T[]): T[] {
      const shuffled = [...items];
      for (let i = shuffled.length - 1; i > 0; i--) {
        const j = int(i + 1);
        [shuffled[i], shuffled[j]] = [shuffled[j] as T, shuffled[i] as T];
      }
      return shuffled;
    },
  };
}

/** The same seed gives the same sequence, on the server and in a browser. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Close seeds start with close numbers; a jump parts them.
  generator.jump();
  return randomFrom(() => generator.next());
}

/** Unpredictable: what a running server deals with. */
export function secureRandom(): Random {
  const pool = new Int32Array(256);
  let used = pool.length;
  return randomFrom(() => {
    if (used === pool.length) {
      crypto.getRandomValues(pool);
      used = 0;
    }
    return pool[used++] ?? 0;
  });
}

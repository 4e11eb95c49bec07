import type { ChildBand } from "@/lib/bank/taxonomy.ts";
import type { Item } from "@/lib/games/steps/step.ts";
import { type Bench, unlike } from "./maker.ts";

const SIZES: Record<ChildBand, { pairs: number; columns: number }> = {
  babys: { pairs: 3, columns: 3 },
  kids: { pairs: 6, columns: 4 },
  juniors: { pairs: 10, columns: 4 },
};

export interface Pairs {
  cards: Item[];
  columns: number;
  found: number[];
  /** Two that differ stay up until the next tap, so that no clock is needed. */
  open: number[];
  misses: number;
}

export interface ShownPairs {
  columns: number;
  /** `null` lies face down. */
  cards: (Item & { found: boolean } | null)[];
}

export function dealPairs(bench: Pick<Bench, "band" | "random" | "gallery">): Pairs {
  const { pairs, columns } = SIZES[bench.band];
  const pictures = unlike(bench, pairs);
  const cards = bench.random.shuffle([...pictures, ...pictures]);
  return { cards, columns, found: [], open: [], misses: 0 };
}

/** The table after a tap, or `null` if that card cannot be turned. */
export function flip(pairs: Pairs, index: number): Pairs | null {
  const { cards, found, open, misses } = pairs;
  const first = open.length === 1 ? open[0] : undefined;
  if (!cards[index] || found.includes(index) || index === first) return null;
  if (first === undefined) return { ...pairs, open: [index] };
  return cards[first]?.art === cards[index].art
    ? { ...pairs, open: [], found: [...found, first, index] }
    : { ...pairs, open: [first, index], misses: misses + 1 };
}

export function showPairs({ cards, columns, found, open }: Pairs): ShownPairs {
  const isUp = (index: number): boolean => found.includes(index) || open.includes(index);
  return {
    columns,
    cards: cards.map((card, n) => isUp(n) ? { ...card, found: found.includes(n) } : null),
  };
}

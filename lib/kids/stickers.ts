import { STICKER_PAGES } from "@/content/kids/stickers.ts";

const STICKERS = STICKER_PAGES.flatMap(({ stickers }) => stickers);
/** A sticker costs 3 stars on the album's first page, 6 on its second, and so on. */
const PRICES = STICKER_PAGES.flatMap(({ stickers }, page) => stickers.map(() => 3 * (page + 1)));

export interface Album {
  /** The pictures won, in the album's order. */
  won: string[];
  size: number;
  /** Stars towards the next sticker; `null` once the album is full. */
  next: { have: number; need: number } | null;
}

/** Stars are never spent: the album follows from how many there are. */
export function albumFor(stars: number): Album {
  let have = stars;
  for (const [index, need] of PRICES.entries()) {
    if (have < need) {
      return { won: STICKERS.slice(0, index), size: STICKERS.length, next: { have, need } };
    }
    have -= need;
  }
  return { won: STICKERS, size: STICKERS.length, next: null };
}

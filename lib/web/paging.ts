import { z } from "zod";

const pageNumberSchema = z.coerce.number().int().min(1).catch(1);

export interface Paged<Row> {
  rows: Row[];
  /** From 1. */
  place: number;
  /** What a `Pager` needs. */
  links: { url: URL; param: string; next: number | null; previous: number | null };
}

/** The page of a list that an address asks for. Past the end, it is the last. */
export function pageOf<Row>(
  all: readonly Row[],
  size: number,
  url: URL,
  param = "page",
): Paged<Row> {
  const last = Math.max(1, Math.ceil(all.length / size));
  const place = Math.min(last, pageNumberSchema.parse(url.searchParams.get(param)));
  const [previous, next] = [place > 1 ? place - 1 : null, place < last ? place + 1 : null];
  return {
    rows: all.slice((place - 1) * size, place * size),
    place,
    links: { url, param, next, previous },
  };
}

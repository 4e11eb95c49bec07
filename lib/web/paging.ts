import { z } from "zod";

const pageNumberSchema = z.coerce.number().int().min(1).catch(1);

export interface Paged<Row> {
  rows: Row[];
  /** What a `Pager` needs. */
  links: { url: URL; param: string; next: number | null; previous: number };
}

/** The page of a list that an address asks for. */
export function pageOf<Row>(all: Row[], size: number, url: URL, param = "page"): Paged<Row> {
  const last = Math.max(1, Math.ceil(all.length / size));
  const place = Math.min(last, pageNumberSchema.parse(url.searchParams.get(param)));
  const next = place < last ? place + 1 : null;
  return {
    rows: all.slice((place - 1) * size, place * size),
    links: { url, param, next, previous: Math.max(1, place - 1) },
  };
}

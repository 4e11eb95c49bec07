import type { Trio } from "@/lib/i18n/lang.ts";
import { same } from "./phrase.ts";

/** The `count` items at the least distance. Ties keep their order in the table. */
export function nearest<T>(items: readonly T[], count: number, distance: (item: T) => number): T[] {
  const best: { item: T; distance: number }[] = [];
  for (const item of items) {
    const entry = { item, distance: distance(item) };
    if (best.length === count && entry.distance >= (best.at(-1)?.distance ?? 0)) continue;
    const place = best.findIndex((other) => other.distance > entry.distance);
    best.splice(place < 0 ? best.length : place, 0, entry);
    if (best.length > count) best.pop();
  }
  return best.map(({ item }) => item);
}

export function namesOf(items: readonly { name: Trio }[]): Trio[] {
  return items.map(({ name }) => name);
}

/** The first of each name: a pool of rivals in which a frequent answer counts once. */
export function distinct<T>(items: readonly T[], nameOf: (item: T) => Trio): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(nameOf(item)[0]) && seen.add(nameOf(item)[0]));
}

/**
 * Three numbers in a run with the answer, `step` apart and all above zero. `salt` moves the
 * answer along the run, or the middle options would always be the safer guess.
 */
export function numbersAround(answer: number, step: number, salt: number): Trio[] {
  const below = Math.max(0, Math.min(salt % 4, Math.ceil(answer / step) - 1));
  return [0, 1, 2, 3].filter((place) => place !== below)
    .map((place) => same(answer + (place - below) * step));
}

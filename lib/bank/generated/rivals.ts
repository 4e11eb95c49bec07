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

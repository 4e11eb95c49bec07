/** `[0, 1, … length - 1]`. */
export function range(length: number): number[] {
  // Several times quicker than `Array.from`, and pages and moves call it often.
  const numbers: number[] = [];
  while (numbers.length + 1 <= length) numbers.push(numbers.length);
  return numbers;
}

/** The item at an index that the caller knows to exist. Throws when it does not. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no item at ${index} of ${items.length}`);
  return item;
}

/** A copy with one item set. Gaps up to it are filled, so the result survives JSON unchanged. */
export function put<T>(items: readonly T[], index: number, item: T, filler: T): T[] {
  const copy = items.slice();
  while (copy.length < index) copy.push(filler);
  copy[index] = item;
  return copy;
}

/** A copy with some fields of one item changed. */
export function patch<T>(items: readonly T[], index: number, change: Partial<T>): T[] {
  const copy = items.slice();
  copy[index] = { ...at(items, index), ...change };
  return copy;
}

/** Cuts a list into runs of at most `size`. */
export function runs<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((n) => items.slice(n * size, (n + 1) * size));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Counts what is in use at once, for each key and in all, in this process's memory. */
export class Quota {
  #used = new Map<string, number>();
  #total = 0;

  constructor(private most: { each: number; all: number }) {}

  /** Whether `key` has room for one more. */
  allows(key: string): boolean {
    return this.#total < this.most.all && (this.#used.get(key) ?? 0) < this.most.each;
  }

  /** A negative `count` gives back. */
  add(key: string, count = 1): void {
    const used = (this.#used.get(key) ?? 0) + count;
    this.#total += count;
    if (used > 0) this.#used.set(key, used);
    else this.#used.delete(key);
  }
}

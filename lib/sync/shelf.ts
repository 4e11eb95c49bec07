/** The part of idb-keyval that is used. Any call may fail. */
export interface Disk {
  get(key: string): Promise<unknown>;
  update(key: string, change: (stored: unknown) => unknown): Promise<void>;
  keys(): Promise<IDBValidKey[]>;
  delMany(keys: string[]): Promise<void>;
}

/** A device's storage. Once that proves full or blocked, the page carries on in memory. */
export class Shelf {
  #memory = new Map<string, unknown>();
  #works = true;

  constructor(private disk: Disk) {}

  get works(): boolean {
    return this.#works;
  }

  async get(key: string): Promise<unknown> {
    if (!this.#works && this.#memory.has(key)) return this.#memory.get(key);
    try {
      return await this.disk.get(key);
    } catch {
      this.#works = false;
      return this.#memory.get(key);
    }
  }

  /** Reads, changes and writes in one transaction, so that two tabs lose nothing. */
  async update<Value>(key: string, change: (stored: unknown) => Value): Promise<Value> {
    if (this.#works) {
      try {
        let next: unknown;
        await this.disk.update(key, (stored) => next = change(stored));
        return next as Value;
      } catch {
        this.#works = false;
      }
    }
    const stored = await this.get(key);
    const next = change(this.#memory.has(key) ? this.#memory.get(key) : stored);
    this.#memory.set(key, next);
    return next;
  }

  async remove(isUnwanted: (key: string) => boolean): Promise<void> {
    try {
      await this.disk.delMany((await this.disk.keys()).map(String).filter(isUnwanted));
    } catch {
      this.#works = false;
    }
  }
}

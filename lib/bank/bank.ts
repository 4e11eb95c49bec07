import type { Lang } from "@/lib/i18n/lang.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import type { Category } from "./category.ts";
import { Shelf } from "./shelf.ts";
import type { Library } from "./shipped.ts";

export interface BankServices extends Basics {
  bank: Bank;
}

/** Every question, loaded a category at a time as it is first asked for. */
export class Bank {
  #shelves = new Map<string, Shelf>();

  constructor(private library: Library) {}

  /** A category's questions, or `null` if there is no such category. */
  shelf(id: string): Promise<Shelf | null> {
    const category = this.library.categories.find((category) => category.id === id);
    return Promise.resolve(category ? this.#shipped(category) : null);
  }

  /** Every category that is open to all. */
  shelves(): Promise<Shelf[]> {
    return Promise.resolve(this.library.categories.map((category) => this.#shipped(category)));
  }

  /** The categories that a reader of `lang` can play. */
  async offered(lang: Lang): Promise<Shelf[]> {
    return (await this.shelves()).filter((shelf) => shelf.count(lang) > 0);
  }

  #shipped(category: Category): Shelf {
    const shelf = this.#shelves.get(category.id) ??
      new Shelf(category, this.library.read(category));
    this.#shelves.set(category.id, shelf);
    return shelf;
  }
}

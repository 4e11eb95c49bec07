import type { Lang } from "@/lib/i18n/lang.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import type { Answers } from "./answers/answers.ts";
import type { Category } from "./category.ts";
import { childCategory } from "./children/categories.ts";
import { countsOf, Shelf, type ShelfLine } from "./shelf.ts";
import type { Library } from "./shipped.ts";
import {
  categoriesOf,
  findStored,
  type Forwarding,
  isOwnId,
  needsApproval,
  sharedCategories,
  type StoredCategory,
  storedQuestions,
} from "./stored.ts";
import type { ChildBand, ChildSubject } from "./taxonomy.ts";

export interface BankServices extends Basics {
  bank: Bank;
  answers: Pick<Answers, "note" | "flush">;
}

/** Hosts' categories are without number, so only the latest used stay in memory. */
const MOST_OWN_QUESTIONS_HELD = 50_000;
const MOST_OWN_SHELVES_HELD = 2000;

interface Held {
  entry: Deno.KvEntry<StoredCategory>;
  shelf: Promise<Shelf>;
}

/**
 * Every question, loaded a category at a time as it is first asked for. What is stored in KV is
 * checked by its version on each call, so another process's change shows at once.
 */
export class Bank {
  #shipped: Map<string, Shelf>;
  #shared = new Map<string, Held>();
  #own = new Map<string, Held>();

  /** With no `kv`, it holds the library alone. */
  constructor(private library: Library, private kv?: Deno.Kv) {
    const categories = [...library.categories, ...library.childCategories ?? []];
    this.#shipped = new Map(categories.map((category) => [
      category.id,
      new Shelf(category, {
        read: () => library.read(category),
        counts: library.counts?.(category),
      }),
    ]));
  }

  /** A category's questions, or `null` if there is no such category for 13 and over. */
  async shelf(id: string): Promise<Shelf | null> {
    const shelf = await this.#forPlay(id);
    return shelf?.category.audience ? null : shelf;
  }

  /** One band's questions on a subject. Empty if the library has none for children. */
  async childShelf(band: ChildBand, subject: ChildSubject): Promise<Shelf> {
    const category = childCategory(band, subject);
    const shelf = await this.#forPlay(category.id);
    return shelf?.category.audience === band ? shelf : new Shelf(category, []);
  }

  /** Every category that is open to all who are 13 and over. */
  async shelves(): Promise<Shelf[]> {
    const [shelves, isLimited] = await Promise.all([this.everyShelf(), this.#needsApproval()]);
    return shelves.filter(({ category }) => !category.audience)
      .map((shelf) => isLimited ? shelf.approvedOnly : shelf);
  }

  /** The children's categories too. For staff and export, never for dealing a game. */
  async everyShelf(): Promise<Shelf[]> {
    const shelves = new Map(this.#shipped);
    for (const entry of this.kv ? await sharedCategories(this.kv) : []) {
      shelves.set(entry.value.category.id, await this.#stored(entry));
    }
    return [...shelves.values()];
  }

  /** A player's own categories, newest first, the empty ones too. */
  async own(playerId: string): Promise<Shelf[]> {
    const entries = this.kv ? await categoriesOf(this.kv, playerId) : [];
    return await Promise.all(entries.map((entry) => this.#stored(entry)));
  }

  /** The categories that a reader of `lang` can play, after a player's own. */
  async offered(lang: Lang, playerId?: string): Promise<Shelf[]> {
    const lists = await Promise.all([playerId ? this.own(playerId) : [], this.shelves()]);
    return lists.flat().filter((shelf) => shelf.count(lang) > 0);
  }

  /** A category of any audience, whatever the site limits play to. Never for dealing a game. */
  async anyShelf(id: string): Promise<Shelf | null> {
    const stored = this.kv && await findStored(this.kv, id);
    return stored ? await this.#stored(stored) : this.#shipped.get(id) ?? null;
  }

  /** A category as its files hold it, before any import or edit. */
  asShipped(id: string): Shelf | undefined {
    return this.#shipped.get(id);
  }

  async #forPlay(id: string): Promise<Shelf | null> {
    const [shelf, isLimited] = await Promise.all([
      this.anyShelf(id),
      !isOwnId(id) && this.#needsApproval(),
    ]);
    return isLimited ? shelf?.approvedOnly ?? null : shelf;
  }

  async #needsApproval(): Promise<boolean> {
    return this.kv !== undefined && await needsApproval(this.kv);
  }

  #stored(entry: Deno.KvEntry<StoredCategory>): Promise<Shelf> {
    const { category, owner } = entry.value;
    const cache = owner === null ? this.#shared : this.#own;
    const known = cache.get(category.id);
    const isFresh = known?.entry.versionstamp === entry.versionstamp;
    const held = isFresh ? known : { entry, shelf: this.#load(category) };
    // Setting it anew keeps the map in order of use.
    cache.delete(category.id);
    cache.set(category.id, held);
    if (!isFresh) {
      held.shelf.catch(() => cache.delete(category.id));
      this.#forgetOldest();
    }
    return held.shelf;
  }

  async #load(category: Category): Promise<Shelf> {
    const stored = this.kv
      ? await storedQuestions<ShelfLine | Forwarding>(this.kv, category.id)
      : [];
    const lines = stored.filter((line): line is ShelfLine => !("movedTo" in line));
    const shipped = this.#shipped.get(category.id);
    if (!shipped) return new Shelf(category, lines);
    return this.#extended(shipped.category, lines, new Set(stored.map(({ id }) => id)));
  }

  /**
   * A shipped category under its stored lines. A shipped question with one of `ids` was changed or
   * moved; the other lines were added, and are imported unless they say.
   */
  #extended(category: Category, lines: ShelfLine[], ids: Set<string>): Shelf {
    const [own, added] = [this.library.counts?.(category), countsOf(lines)];
    const stored = lines.map((line) => ({ origin: "imported" as const, ...line }));
    const isUnedited = ids.size === lines.length && lines.every(({ revision }) => !revision);
    return new Shelf(category, {
      read: () => [...this.library.read(category).filter(({ id }) => !ids.has(id)), ...stored],
      counts: own && isUnedited
        ? { ar: own.ar + added.ar, en: own.en + added.en, fa: own.fa + added.fa }
        : undefined,
    });
  }

  #forgetOldest(): void {
    let questions = this.#own.values().reduce((sum, { entry }) => sum + entry.value.questions, 0);
    for (const [id, { entry }] of this.#own) {
      if (questions <= MOST_OWN_QUESTIONS_HELD && this.#own.size <= MOST_OWN_SHELVES_HELD) return;
      this.#own.delete(id);
      questions -= entry.value.questions;
    }
  }
}

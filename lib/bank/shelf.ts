import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import type { Category } from "./category.ts";
import type { Origin, Question, QuestionLine } from "./question.ts";
import type { Difficulty } from "./taxonomy.ts";

/** How many playable questions have a wording in each language. */
export type Counts = Record<Lang, number>;

/** A line whose origin may differ from its category's. */
export type ShelfLine = QuestionLine & { origin?: Origin };

/** Questions that are read only when one of them is wanted. */
export interface Unread {
  read(): ShelfLine[];
  counts?: Counts;
}

export function isPlayable(line: QuestionLine): boolean {
  const waitsForPicture = line.needsPicture && !line.media?.picture;
  return (line.review ?? "published") === "published" && !waitsForPicture;
}

export function countsOf(lines: QuestionLine[]): Counts {
  const playable = lines.filter(isPlayable);
  const count = (lang: Lang): number => playable.filter((line) => line[lang]).length;
  return { ar: count("ar"), en: count("en"), fa: count("fa") };
}

interface Contents {
  questions: Question[];
  pools: Record<Lang, Partial<Record<Difficulty, Question[]>>>;
  counts: Counts;
}

/** One category's questions, sorted into pools so that a pick never reads them all. */
export class Shelf {
  #source: Unread;
  #contents?: Contents;

  constructor(readonly category: Category, lines: ShelfLine[] | Unread) {
    this.#source = Array.isArray(lines) ? { read: () => lines } : lines;
  }

  /** Made by a host or by an import. Nobody translates these, so they play in every language. */
  get isPeoples(): boolean {
    return this.category.origin === "host" || this.category.origin === "imported";
  }

  get questions(): Question[] {
    return this.#read().questions;
  }

  /** The playable questions of one difficulty for a reader of `lang`. */
  pool(lang: Lang, difficulty: Difficulty): readonly Question[] {
    return this.#read().pools[lang][difficulty] ?? [];
  }

  count(lang: Lang): number {
    return (this.#contents?.counts ?? this.#source.counts ?? this.#read().counts)[lang];
  }

  #read(): Contents {
    if (this.#contents) return this.#contents;
    const { id: category, subject, origin, audience = "adult" } = this.category;
    const questions = this.#source.read()
      .map((line): Question => ({ category, subject, origin, audience, ...line }));
    const pools: Contents["pools"] = { ar: {}, en: {}, fa: {} };
    const counts = { ar: 0, en: 0, fa: 0 };
    for (const question of questions.filter(isPlayable)) {
      for (const lang of LANGS) {
        if (!question[lang] && !this.isPeoples) continue;
        (pools[lang][question.difficulty] ??= []).push(question);
        counts[lang]++;
      }
    }
    // Lets go of the lines, which the questions have copied.
    this.#source = { read: () => questions };
    return this.#contents = { questions, pools, counts };
  }
}

export function isTitle({ category: { group } }: Shelf): boolean {
  return group === "screen" || group === "anime";
}

/** What can be sprung on people who did not choose it: no fandom, acting, listening or import. */
export function suitsAnyone(shelf: Shelf): boolean {
  return !isTitle(shelf) && !shelf.category.kind && !shelf.isPeoples;
}

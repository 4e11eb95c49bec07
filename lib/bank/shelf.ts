import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import type { Category } from "./category.ts";
import { compacted } from "./compact.ts";
import {
  type Handling,
  isApproved,
  type Origin,
  type Question,
  type QuestionLine,
} from "./question.ts";
import type { Difficulty } from "./taxonomy.ts";

/** How many playable questions have a wording in each language. */
export type Counts = Record<Lang, number>;

/** A line whose origin may differ from its category's. */
export type ShelfLine = QuestionLine & Handling & { origin?: Origin };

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
  const playable = lines.filter((line) => isPlayable(line) && !line.scoredOnly);
  const count = (lang: Lang): number => playable.filter((line) => lang in line).length;
  return { ar: count("ar"), en: count("en"), fa: count("fa") };
}

export function questionOn(
  { id: category, subject, origin, audience }: Category,
  line: ShelfLine,
): Question {
  return { category, subject, origin, audience: audience ?? "adult", ...line };
}

type Pools = Record<Lang, Partial<Record<Difficulty, Question[]>>>;

interface Contents {
  questions: Question[];
  pools: Pools;
  scoredOnly: Pools;
  counts: Counts;
}

/** One category's questions, sorted into pools so that a pick never reads them all. */
export class Shelf {
  #source: Unread;
  #contents?: Contents;
  #byId?: Map<string, Question>;
  #approved?: Shelf;

  /** With `whole`, it holds that shelf's questions, and plays only the approved ones. */
  constructor(readonly category: Category, lines: ShelfLine[] | Unread, private whole?: Shelf) {
    this.#source = Array.isArray(lines) ? { read: () => lines } : lines;
  }

  /** Made by a host or by an import. Nobody translates these, so they play in every language. */
  get isPeoples(): boolean {
    return this.category.origin === "host" || this.category.origin === "imported";
  }

  /** In every state, so not all of them may be dealt. */
  get questions(): Question[] {
    return this.#read().questions;
  }

  /** The same questions, of which only those that a person approved can be played. */
  get approvedOnly(): Shelf {
    return this.#approved ??= new Shelf(this.category, [], this);
  }

  find(id: string): Question | undefined {
    this.#byId ??= new Map(this.questions.map((question) => [question.id, question]));
    return this.#byId.get(id);
  }

  /** Whether any mode may deal a question. */
  deals(question: Question): boolean {
    return this.#plays(question) && !question.scoredOnly;
  }

  /** The playable questions of one difficulty for a reader of `lang`. */
  pool(lang: Lang, difficulty: Difficulty): readonly Question[] {
    return this.#read().pools[lang][difficulty] ?? [];
  }

  /** `pool`, and the questions that are kept for scored play. */
  scoredPool(lang: Lang, difficulty: Difficulty): readonly Question[] {
    return [...this.pool(lang, difficulty), ...this.#read().scoredOnly[lang][difficulty] ?? []];
  }

  count(lang: Lang): number {
    return (this.#contents?.counts ?? this.#source.counts ?? this.#read().counts)[lang];
  }

  #plays(question: Question): boolean {
    return isPlayable(question) && (!this.whole || isApproved(question));
  }

  #read(): Contents {
    if (this.#contents) return this.#contents;
    const questions = this.whole?.questions ??
      compacted(this.#source.read().map((line) => questionOn(this.category, line)));
    const pools: Pools = { ar: {}, en: {}, fa: {} };
    const scoredOnly: Pools = { ar: {}, en: {}, fa: {} };
    const counts = { ar: 0, en: 0, fa: 0 };
    for (const question of questions.filter((one) => this.#plays(one))) {
      for (const lang of LANGS) {
        if (!(lang in question) && !this.isPeoples) continue;
        ((question.scoredOnly ? scoredOnly : pools)[lang][question.difficulty] ??= []).push(
          question,
        );
        if (!question.scoredOnly) counts[lang]++;
      }
    }
    // Lets go of the lines, which the questions have copied.
    this.#source = { read: () => [] };
    return this.#contents = { questions, pools, scoredOnly, counts };
  }
}

export function isTitle({ category: { group } }: Shelf): boolean {
  return group === "screen" || group === "anime";
}

/** What can be sprung on people who did not choose it: no fandom, acting, listening or import. */
export function suitsAnyone(shelf: Shelf): boolean {
  return !isTitle(shelf) && !shelf.category.kind && !shelf.isPeoples;
}

import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import type { Category } from "./category.ts";
import type { Question, QuestionLine } from "./question.ts";
import type { Difficulty } from "./taxonomy.ts";

function isPlayable(question: Question): boolean {
  const waitsForPicture = question.needsPicture && !question.media?.picture;
  return (question.review ?? "published") === "published" && !waitsForPicture;
}

/** One category's questions, sorted into pools so that a pick never reads them all. */
export class Shelf {
  readonly questions: Question[];
  #pools = new Map<string, Question[]>();
  #counts: Record<Lang, number> = { ar: 0, en: 0, fa: 0 };

  constructor(readonly category: Category, lines: QuestionLine[]) {
    const { id, subject, origin } = category;
    this.questions = lines.map((line) => ({
      category: id,
      subject,
      origin,
      audience: "adult",
      ...line,
    }));
    for (const question of this.questions.filter(isPlayable)) {
      for (const lang of LANGS.filter((lang) => question[lang])) {
        const key = `${lang} ${question.difficulty}`;
        if (!this.#pools.has(key)) this.#pools.set(key, []);
        this.#pools.get(key)?.push(question);
        this.#counts[lang]++;
      }
    }
  }

  /** The playable questions of one difficulty that have a wording in `lang`. */
  pool(lang: Lang, difficulty: Difficulty): readonly Question[] {
    return this.#pools.get(`${lang} ${difficulty}`) ?? [];
  }

  count(lang: Lang): number {
    return this.#counts[lang];
  }
}

import type { Category } from "@/lib/bank/category.ts";
import { hasOptions } from "@/lib/bank/options.ts";
import type { Question } from "@/lib/bank/question.ts";
import { type Shelf, suitsAnyone } from "@/lib/bank/shelf.ts";
import type { Difficulty } from "@/lib/bank/taxonomy.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { memoByKey, memoByObject } from "@/lib/platform/memo.ts";
import type { Random } from "@/lib/platform/random.ts";
import { hash32 } from "@/lib/text/hash.ts";

/** So many picks pass before a subject, or a template, is welcome again. */
const SUBJECT_GAP = 3;
const STRAND_GAP = 12;

export interface Card {
  question: Question;
  category: Category;
  /** Its fact, as the windows know it. */
  hash: number;
}

/** The cards of one template, or the written cards of one category. */
interface Strand {
  name: string;
  cards: Card[];
}

/** The subject and the strand of each of the latest picks, newest last. */
export type Trail = { subject: string; strand: string }[];

function strandName({ template, category }: Question): string {
  return template ?? category;
}

export function extendTrail(trail: Trail, question: Question): Trail {
  return [...trail, { subject: question.subject, strand: strandName(question) }].slice(-STRAND_GAP);
}

function isFairAlone(question: Question, lang: Lang): boolean {
  const { audio, video, youtube } = question.media ?? {};
  return question.audience === "adult" && hasOptions(question, lang) &&
    !(audio ?? video ?? youtube);
}

const strandsOf = memoByObject((shelf: Shelf) =>
  memoByKey((lang: Lang) =>
    memoByKey((difficulty: Difficulty): Strand[] => {
      const cards = shelf.scoredPool(lang, difficulty)
        .filter((question) => isFairAlone(question, lang))
        .map((question) => ({ question, category: shelf.category, hash: hash32(question.fact) }));
      return [...Map.groupBy(cards, ({ question }) => strandName(question))]
        .map(([name, cards]) => ({ name, cards }));
    })
  )
);

/** The facts that a shelf gives solo play at one difficulty, as their hashes. */
export function factsIn(shelf: Shelf, lang: Lang, difficulty: Difficulty): number[] {
  return strandsOf(shelf)(lang)(difficulty).flatMap(({ cards }) => cards.map(({ hash }) => hash));
}

/**
 * Every card of one difficulty that suits a player alone, in runs: a random subject, then a random
 * category and template in it. What the trail holds comes last. Shelves are read only when reached.
 */
export function* mixedCards(
  shelves: Shelf[],
  { lang, difficulty, trail }: { lang: Lang; difficulty: Difficulty; trail: Trail },
  random: Random,
): Generator<Card[]> {
  const general = shelves.filter(suitsAnyone);
  const lateSubjects = trail.slice(-SUBJECT_GAP).map(({ subject }) => subject);
  const subjects = random.shuffle([...Map.groupBy(general, ({ category }) => category.subject)])
    .sort(([a], [b]) => lateSubjects.lastIndexOf(a) - lateSubjects.lastIndexOf(b));
  const postponed: { age: number; cards: Card[] }[] = [];
  for (const [, ofSubject] of subjects) {
    for (const shelf of random.shuffle(ofSubject)) {
      for (const { name, cards } of random.shuffle(strandsOf(shelf)(lang)(difficulty))) {
        const age = trail.findLastIndex(({ strand }) => strand === name);
        if (age < 0) yield cards;
        else postponed.push({ age, cards });
      }
    }
  }
  for (const { cards } of postponed.sort((a, b) => a.age - b.age)) yield cards;
}

import type { Bank } from "@/lib/bank/bank.ts";
import type { Question } from "@/lib/bank/question.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { mapBreathing } from "@/lib/platform/breathe.ts";
import { memoByKey, memoByObject } from "@/lib/platform/memo.ts";
import { fold, foldWords } from "@/lib/text/fold.ts";

export interface Search {
  /** Every word must be in the text, the answer or a keyword, or else in the id. */
  text: string;
  lang: Lang;
  keep?(question: Question): boolean;
  offset: number;
  limit: number;
}

export interface Found {
  questions: Question[];
  total: number;
}

const MOST_WORDS = 12;

/** A shelf's questions as one folded string, which is far quicker to scan than many. */
interface Scroll {
  text: string;
  /** Where each question's line ends. */
  ends: Uint32Array;
}

const scrollOf = memoByObject((shelf: Shelf) =>
  memoByKey((lang: Lang): Scroll => {
    const lines = shelf.questions.map(({ [lang]: wording, id, keywords = [] }) =>
      wording ? `${fold([wording.text, wording.answer, ...keywords, id].join(" "))}\n` : ""
    );
    let end = 0;
    return { text: lines.join(""), ends: Uint32Array.from(lines, (line) => end += line.length) };
  })
);

function holding(shelf: Shelf, lang: Lang, [longest, ...rest]: string[]): Question[] {
  if (!longest) return shelf.questions.filter((question) => lang in question);
  const { text, ends } = scrollOf(shelf)(lang);
  const found: Question[] = [];
  let place = 0;
  for (let hit = text.indexOf(longest); hit >= 0; hit = text.indexOf(longest, ends[place])) {
    while (hit >= (ends[place] ?? Infinity)) place++;
    const line = text.slice(ends[place - 1] ?? 0, ends[place]);
    const question = shelf.questions[place];
    if (question && rest.every((word) => line.includes(word))) found.push(question);
  }
  return found;
}

/** Searches every shared question, children's too, ignoring diacritics, letter forms and «ال». */
export async function searchBank(bank: Bank, search: Search): Promise<Found> {
  const { text, lang, keep, offset, limit } = search;
  const isId = /^\w+(-[\w-]+)+$/.test(text.trim());
  const words = (isId ? [fold(text)] : foldWords(text)).slice(0, MOST_WORDS)
    .sort((a, b) => b.length - a.length);
  const lists = await mapBreathing(await bank.everyShelf(), (shelf) => {
    const found = holding(shelf, lang, words);
    return keep ? found.filter(keep) : found;
  });
  const found = ([] as Question[]).concat(...lists);
  return { questions: found.slice(offset, offset + limit), total: found.length };
}

import type { Category } from "@/lib/bank/category.ts";
import type { Question } from "@/lib/bank/question.ts";
import { wordingsOf } from "@/lib/bank/wordings.ts";
import type { Hit, Source } from "./source.ts";
import { comparable, meaningfulWords } from "./words.ts";

const MOST_WORDS = 8;
const MOST_CHARACTERS = 200;
/** Among the few widths in which Wikimedia serves thumbnails. */
const WIDTHS = { picture: 960, answerPicture: 500 };
/** Filed under history, yet a search there would bring portraits of the Companions. */
const RELIGIOUS_CATEGORIES = ["islamic-history"];

export type Slot = keyof typeof WIDTHS;

export interface Search {
  words: Record<Source["lang"], string>;
  /** A hit that names one of these would give the answer away. */
  secrets: string[];
  width: number;
  /** The question's text, so that an edit unpins what was found for it. */
  pinnedTo: string[];
}

function isNeverSearched(question: Question, category: Category): boolean {
  const isReligious = question.subject === "religion" || category.group === "islam" ||
    RELIGIOUS_CATEGORIES.includes(category.id);
  const isHeard = question.media?.audio !== undefined || category.kind === "listening";
  // What people bring may be private, or religious without saying so. Giving words opts in.
  const isPrivate = ["host", "imported", "player"].includes(question.origin) && !question.iq;
  return isReligious || isHeard || isPrivate || category.group === "anime" ||
    question.audience !== "adult";
}

function wantsPicture({ media = {}, origin, iq }: Question, { kind }: Category): boolean {
  if (media.picture || media.shape || media.video || media.youtube) return false;
  // A sum, or the order to act something out, names nothing to show.
  return Boolean(iq) || (origin !== "procedural" && kind !== "charades");
}

/** What to look for to fill one slot of a question, or `null` if it must stay as it is. */
export function searchFor(question: Question, category: Category, slot: Slot): Search | null {
  const wordings = Object.values(wordingsOf(question));
  const isAnswer = slot === "answerPicture";
  const wanted = isAnswer ? !question.media?.answerPicture : wantsPicture(question, category);
  if (!wanted || isNeverSearched(question, category)) return null;

  const pinnedTo = wordings.map(({ text }) => text);
  const asked = comparable([...pinnedTo, question.iq ?? ""].join(" "));
  const answers = wordings.flatMap(({ answer, accepted = [] }) => [answer, ...accepted]);
  const secrets = isAnswer ? [] : comparable(answers.join(" ")).filter((w) => !asked.includes(w));
  const wordsIn = (lang: Source["lang"]): string => {
    const { text = "", answer = "" } = question[lang] ?? wordings[0] ?? {};
    const words = meaningfulWords(isAnswer ? answer : question.iq || text);
    return words.slice(0, MOST_WORDS).join(" ").slice(0, MOST_CHARACTERS);
  };
  const words = { ar: wordsIn("ar"), en: wordsIn("en") };
  // A bare number has no picture.
  const hasLetters = Object.values(words).every((some) => /\p{L}{2}/u.test(some));
  return hasLetters ? { words, secrets, width: WIDTHS[slot], pinnedTo } : null;
}

/**
 * Whether a hit is about the words, and keeps the secret. A search by a question's words mostly
 * brings the answer's own article first, so its rank alone is not enough.
 */
export function fits({ title, fileName = "" }: Hit, words: string, secrets: string[]): boolean {
  const sought = comparable(words);
  const subject = comparable(title.replace(/\([^()]*\)/g, ""));
  const all = comparable(`${title} ${fileName}`);
  // A longer secret also matches with an ending or a prefix: «lions», «بالصين».
  const tells = (secret: string): boolean =>
    all.some((word) => secret.length > 2 ? word.includes(secret) : word === secret);
  if (subject.length === 0 || secrets.some(tells)) return false;
  return subject.every((word) => sought.includes(word)) ||
    sought.every((word) => all.includes(word));
}

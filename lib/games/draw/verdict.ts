import { distance } from "fastest-levenshtein";
import { foldAnswer, foldWords, sameAnswer } from "@/lib/text/fold.ts";
import type { Verdict, Word } from "./state.ts";

/** The lengths from which an answer forgives one slip, and two. */
const SLIP_LENGTHS = [3, 7];
/** A shorter part of an answer, such as "of", gives nothing away. */
const LEAST_TELLING_LETTERS = 3;

function isNear(guess: string, answer: string): boolean {
  const [typed, wanted] = [foldAnswer(guess), foldAnswer(answer)];
  const slips = SLIP_LENGTHS.filter((length) => wanted.length >= length).length;
  if (distance(typed, wanted) <= slips) return true;
  if (wanted.length >= LEAST_TELLING_LETTERS && typed.includes(wanted)) return true;
  const telling = foldWords(answer).filter((part) => part.length >= LEAST_TELLING_LETTERS);
  return foldWords(guess).some((part) => part === wanted || telling.includes(part));
}

/** A guess is close when showing it would give the word away: a slip, a part, or more than it. */
export function verdictOn(guess: string, { word, accepted }: Omit<Word, "fact">): Verdict {
  const answers = [word, ...accepted];
  if (answers.some((answer) => sameAnswer(guess, answer))) return "right";
  return answers.some((answer) => isNear(guess, answer)) ? "close" : "wrong";
}

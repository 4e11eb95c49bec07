import { fold, sameAnswer } from "@/lib/text/fold.ts";
import { type Gist, gistOf, termsOfAnswer } from "./gist.ts";
import { isNumber } from "./kinship.ts";
import { compareWording, type Level, namesSomething, type Side, sideOf } from "./wording.ts";

/** A question in one language, with as much as is known of it. */
export interface Asked {
  text: string;
  answer?: string;
  fact?: string;
  /** Tells apart questions whose subject is in a picture or a sound, and not in their words. */
  shows?: string;
}

export interface Read extends Asked {
  gist: Gist;
  answerTerms: string[];
}

/** The share of words that must be common: to two whole statements, or two texts with one answer. */
const LEAST_SHARE = { statements: 0.75, texts: 0.6 };

export function read(asked: Asked): Read {
  return { ...asked, gist: gistOf(asked.text), answerTerms: termsOfAnswer(asked.answer ?? "") };
}

function holds(terms: string[], part: string[]): boolean {
  return part.length > 0 && sideOf(part, terms).shared.length === part.length;
}

/** «نهر النيل» and «النيل» are one answer; "1" and "1 000" are not. */
function answerAlike(a: Read, b: Read): boolean {
  if ([a, b].some(({ answerTerms }) => answerTerms.some(isNumber))) {
    return fold(a.answer ?? "") === fold(b.answer ?? "");
  }
  return sameAnswer(a.answer ?? "", b.answer ?? "") ||
    holds(a.answerTerms, b.answerTerms) || holds(b.answerTerms, a.answerTerms);
}

function commonShare(sides: Side[]): number {
  const shared = sides.flatMap((side) => side.shared).length;
  return shared / (shared + sides.flatMap((side) => side.strays).length);
}

/** Compares two questions with each joined to its answer. */
function compareStatements(a: Read, b: Read): Level {
  const [one = [], other = []] = [a, b].map(({ gist, answerTerms }) => [
    ...new Set([...gist.terms, ...answerTerms]),
  ]);
  const sides = [sideOf(one, other), sideOf(other, one)];
  if (sides.every(namesSomething)) return "low";
  const share = commonShare(sides);
  return share === 1 ? "high" : share >= LEAST_SHARE.statements ? "medium" : "low";
}

/** Whether `b` gives what `a` asks for, and asks for what `a` gives. */
function isTurned(a: Read, b: Read): boolean {
  if (!holds(b.gist.terms, a.answerTerms) || holds(a.gist.terms, a.answerTerms)) return false;
  return b.answer === undefined || holds(a.gist.terms, b.answerTerms);
}

function compareTurned(a: Read, b: Read): Level {
  if (!isTurned(a, b)) return "low";
  if (b.answer !== undefined) return compareStatements(a, b);
  // With no answer to go by, take what `a` gives and `b` leaves out as what `b` asks for.
  const { strays, shared } = sideOf(a.gist.terms, b.gist.terms);
  const isLikely = shared.length > 0 && strays.length > 0 && strays.length <= 2 &&
    compareStatements(a, { ...b, answerTerms: strays }) !== "low";
  return isLikely ? "medium" : "low";
}

/** With one answer, and that no mere number, two texts need fewer words in common. */
function isReworded(a: Read, b: Read): boolean {
  if (a.answerTerms.some(isNumber)) return false;
  const sides = [sideOf(a.gist.terms, b.gist.terms), sideOf(b.gist.terms, a.gist.terms)];
  if (sides.every(namesSomething) || sides.every(({ strays }) => strays.length === 1)) return false;
  return sides.every(({ shared }) => shared.length >= 3) && commonShare(sides) >= LEAST_SHARE.texts;
}

function numbersIn({ text }: Read): string {
  return fold(text).match(/\d+/g)?.join() ?? "";
}

/** How near two questions are, by wording, answer and fact. The order of the two does not matter. */
export function compare(a: Read, b: Read): Level {
  if (a.fact && a.fact === b.fact) return "high";
  if (a.shows && b.shows && a.shows !== b.shows) return "low";
  const wording = fold(a.text) === fold(b.text) ? "high" : compareWording(a.gist, b.gist);
  if (wording !== "high") {
    const turned = [compareTurned(a, b), compareTurned(b, a)].find((level) => level !== "low");
    if (turned) return turned;
  }
  if (a.answer === undefined || b.answer === undefined) return wording;
  if (answerAlike(a, b)) return wording === "low" && isReworded(a, b) ? "medium" : wording;
  // One question with two answers may hide a wrong key.
  const isOneQuestion = wording === "high" && a.shows === b.shows && numbersIn(a) === numbersIn(b);
  return isOneQuestion ? "medium" : "low";
}

import { fold } from "@/lib/text/fold.ts";
import { ASKS, FILLER, PADDING, SYNONYMS } from "./lexicon.ts";

export type Ask = keyof typeof ASKS;

/** A text without its manner of speaking: what it asks for, and about what. */
export interface Gist {
  asks: Set<Ask>;
  /** Each word once, in order, with no article. */
  terms: string[];
}

/** Words, whole numbers with their decimals, and the signs that change a sum. */
const TOKEN =
  /\d+(?:[.,٫]\d+)*|\p{sc=Latin}+|[^\P{L}\p{sc=Latin}]+|[+×÷−=<>%√^\p{Extended_Pictographic}]/gu;

function bare(word: string): string {
  return word.replace(/^(?:[وف]?[بك]?ال|و?لل)(?=..)/, "");
}

function wordsOf(text: string): string[] {
  return (fold(text).match(TOKEN) ?? []).map(bare);
}

const filler = new Set(wordsOf(FILLER));
const padding = new Set(wordsOf(PADDING));
const askOf = new Map(
  Object.entries(ASKS).flatMap(([ask, words]) => wordsOf(words).map((word) => [word, ask as Ask])),
);
const synonymOf = new Map(
  SYNONYMS.split("\n").map(wordsOf).toReversed()
    .flatMap((words) => words.map((word) => [word, words[0] ?? word])),
);

/** Frames of several words, each as the one word that it stands for. */
const PHRASES: [RegExp, string][] = [
  [/(?<!\p{L})ب?اي (?:عام|سنه|سنوات|قرن|يوم|وقت|عصر|فتره|عمر)(?!\p{L})/gu, "متي"],
  [/(?<!\p{L})في اي (?:بلد|دوله|مدينه|منطقه|مكان|قاره)(?!\p{L})/gu, "اين"],
  [/^من (?!طرق|اين|ماذا|اي |هي |ال(?!ذي)|اهم|اسباب|انواع|\p{L}+ات )/u, "who "],
  [/^how (?=many|much|long|old|far|tall|high)/, "many "],
];

function isKnown(word: string): boolean {
  return filler.has(word) || askOf.has(word) || synonymOf.has(word) || padding.has(word);
}

/** «لجزيرة» may be «جزيرة», but «لبنان» is no «بنان»: a first letter goes only where that helps. */
export function withoutClitic(word: string): string {
  return word.replace(/^[وبل](?=...)/, "");
}

export function gistOf(text: string): Gist {
  const plain = PHRASES.reduce((soFar, [phrase, word]) => soFar.replace(phrase, word), fold(text));
  const [asks, terms] = [new Set<Ask>(), new Set<string>()];
  for (const token of plain.match(TOKEN) ?? []) {
    const whole = bare(token);
    const word = !isKnown(whole) && isKnown(withoutClitic(whole)) ? withoutClitic(whole) : whole;
    const ask = askOf.get(word);
    if (ask) asks.add(ask);
    else if (!filler.has(word)) terms.add(synonymOf.get(word) ?? word);
  }
  return { asks, terms: [...terms] };
}

/** An answer is all substance: «عدد» or «موقع» there asks for nothing. */
export function termsOfAnswer(answer: string): string[] {
  const words = wordsOf(answer);
  const kept = words.filter((word) => !filler.has(word));
  return (kept.length > 0 ? kept : words).map((word) => synonymOf.get(word) ?? word);
}

export function isPadding(term: string): boolean {
  return padding.has(term);
}

/** A word such as "benefits" or "invented", which many questions share. */
export function isFraming(term: string): boolean {
  return synonymOf.has(term);
}

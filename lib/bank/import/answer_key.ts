import { fold, latinDigits } from "@/lib/text/fold.ts";
import { labelWords, ordinalOf } from "./header.ts";
import { type Entry, type Fault, fault, quoted } from "./row.ts";

/**
 * How a sheet with option columns gives the right one: by its `position`, by its `text`, or
 * `apart` from the options, which are then all wrong. `unknown` is a sheet that reads both ways.
 */
export type KeyStyle = "position" | "text" | "apart" | "unknown";

export interface Keyed {
  key: string;
  /** With its empty cells, since a position counts them. */
  options: string[];
}

type Answers = Pick<Entry, "answer" | "wrong" | "accepted">;

const FILLER = new Set(labelWords("option answer choice and الخيار الاختيار الإجابة گزینه"));

function byPosition({ key, options }: Keyed): number[] {
  const words = labelWords(latinDigits(key).replace(/\.0+$/, ""));
  const indexes = words.filter((word) => !FILLER.has(word)).map(ordinalOf);
  return indexes.every((index) => options[index]) ? [...new Set(indexes)] : [];
}

function byText({ key, options }: Keyed): number[] {
  // An exact match comes first: options may differ only in a vowel mark or a capital.
  const exact = options.indexOf(key);
  if (exact >= 0) return [exact];
  const folded = fold(key);
  const alike = options.flatMap((option, index) => fold(option) === folded ? [index] : []);
  return alike.length === 1 ? alike : [];
}

/** The style that most of a sheet's unmistakable rows follow. */
export function keyStyleOf(rows: Keyed[]): KeyStyle {
  const votes = { position: 0, text: 0, apart: 0 };
  for (const row of rows) {
    if (!row.key || !row.options.some(Boolean)) continue;
    const [isPosition, isText] = [byPosition(row).length > 0, byText(row).length > 0];
    if (isPosition !== isText) votes[isPosition ? "position" : "text"]++;
    // A stray "7" or "E" beside four options is a slip, not an answer.
    else if (!isText && !/^[\da-z]$/i.test(row.key)) votes.apart++;
  }
  if (votes.apart > votes.position + votes.text) return "apart";
  if (votes.position === votes.text) return "unknown";
  return votes.position > votes.text ? "position" : "text";
}

function rightIndexes(row: Keyed, style: KeyStyle): number[] | Fault {
  const positions = byPosition(row);
  if (style === "position" && positions.length > 0) return positions;
  const texts = byText(row);
  const unclear = fault("unclear_key", quoted(row.key));
  if (texts.length > 0) {
    const disagree = positions.length > 0 && positions.join() !== texts.join();
    return disagree && style === "unknown" ? unclear : texts;
  }
  if (positions.length === 0) return fault("key_not_an_option", quoted(row.key));
  // Among numbers, in a sheet that spells its answers out, a "2" may be a mistyped answer.
  const amongNumbers = [row.key, ...row.options].every((cell) => /^[\d.]*$/.test(cell));
  return style === "text" && amongNumbers ? unclear : positions;
}

/** Parts the options into right and wrong. Of several right ones, the rest are also accepted. */
export function answersOf(row: Keyed, style: KeyStyle): Answers | Fault {
  const given = row.options.filter(Boolean);
  if (!row.key) return fault("no_answer");
  if (given.length === 0 && style === "position" && /^[1-6a-f]$/i.test(row.key)) {
    return fault("key_not_an_option", quoted(row.key));
  }
  if (given.length === 0 || style === "apart") {
    return { answer: row.key, wrong: given.filter((option) => option !== row.key) };
  }
  const right = rightIndexes(row, style);
  if (!Array.isArray(right)) return right;
  const [answer = "", ...accepted] = right.map((index) => row.options[index] ?? "");
  const wrong = row.options.filter((option, index) => option && !right.includes(index));
  return { answer, wrong, accepted };
}

import { CsvError, parse } from "csv-parse/sync";
import { decodeText } from "@/lib/bank/import/decode.ts";
import { languageOf } from "@/lib/bank/import/language.ts";
import { MAX_FILE_BYTES, MEGABYTE } from "@/lib/bank/import/limits.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { memoByKey } from "@/lib/platform/memo.ts";
import { type Asked, compare, read } from "./compare.ts";
import { matchesOn } from "./similar.ts";
import type { Level } from "./wording.ts";

export type Pair = [Asked, Asked];

const DELIMITERS = [",", ";", "\t", "|"];
const COLUMNS = ["question1", "question2", "answer1", "answer2", "fact1", "fact2"];
/** Comparing costs the product of two texts' words. */
const LONGEST_TEXT = 2000;

function rowsOf(text: string): string[][] {
  const [first = ""] = text.trimStart().split("\n", 1);
  const width = (delimiter: string): number => first.split(delimiter).length;
  return parse(text.replace(/^sep=.\n/i, ""), {
    delimiter: DELIMITERS.toSorted((a, b) => width(b) - width(a))[0],
    record_delimiter: "\n",
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
  }).filter((cells) => cells.length > 1 || cells[0]?.trim());
}

/** The rows of a CSV file with the header `question1,question2`, or of two columns with none. */
export function readPairs(bytes: Uint8Array): Pair[] | Refusal {
  if (bytes.length > MAX_FILE_BYTES) {
    return refuse("file_too_large", { max: MAX_FILE_BYTES / MEGABYTE });
  }
  let rows: string[][];
  try {
    rows = rowsOf(decodeText(bytes));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuse("bad_quote", { row: Number(error.records) + 1 });
  }
  const names = rows.map((cells) => cells.map((cell) => cell.toLowerCase().replace(/[\s_-]/g, "")));
  const headerRow = names.slice(0, 10).findIndex((cells) => cells.includes("question1"));
  const header = names[headerRow] ?? COLUMNS.slice(0, 2);
  const width = rows[Math.max(headerRow, 0)]?.length ?? 0;
  if (width < 2 || !header.includes("question2")) return refuse("not_pairs");
  return rows.slice(headerRow + 1).map((cells) => {
    const cell = (name: string): string | undefined =>
      cells[header.indexOf(name)]?.trim().slice(0, LONGEST_TEXT) || undefined;
    const side = (n: number): Asked => ({
      text: cell(`question${n}`) ?? "",
      answer: cell(`answer${n}`),
      fact: cell(`fact${n}`),
    });
    return [side(1), side(2)];
  });
}

/**
 * A level for each pair. A question that comes with no answer is also tried with the bank's, since
 * only an answer shows that another question is the same one turned round.
 */
export function comparePairs(shelves: Shelf[], pairs: Pair[]): Level[] {
  const answerTo = memoByKey((text: string) => {
    const lang = languageOf(text) ?? "ar";
    const known = matchesOn(shelves, { lang, text })
      .find(({ level, question }) => level === "high" && !question.media);
    return known?.question[lang]?.answer;
  });
  const answered = (asked: Asked): Asked => ({
    ...asked,
    answer: asked.answer ?? answerTo(asked.text),
  });
  return pairs.map(([a, b]) => {
    if (!a.text || !b.text) return "low";
    const tries: Pair[] = [[a, b], [answered(a), b], [a, answered(b)]];
    return tries.map(([one, other]) => compare(read(one), read(other)))
      .find((level) => level !== "low") ?? "low";
  });
}

import { tidy } from "@/lib/text/fold.ts";
import { answersOf } from "./answer_key.ts";
import { labelWords, ordinalOf } from "./header.ts";
import { MAX_ROWS } from "./limits.ts";
import { fault, isFault, type Row } from "./row.ts";

const OPTION = /^(\p{L}{1,3}|\p{Nd})\s?[.)]\s*(.*)$/u;
const ANSWER = /^(?:answer|ال[إا]جابة(?: الصحيحة)?|الجواب|پاسخ|جواب) ?[:：]\s*(.*)$/i;

interface Block {
  row: number;
  text: string;
  options: string[];
  key?: string;
}

function letterIndex(label: string): number {
  const index = ordinalOf(labelWords(label).join(""));
  return index < 0 && /^[g-z]$/i.test(label) ? label.toUpperCase().charCodeAt(0) - 65 : index;
}

function rowOf({ row, text, options, key = "" }: Block): Row {
  if (key && options.length === 0) return { row, ...fault("no_options") };
  const answers = answersOf({ key, options }, "position");
  return isFault(answers) ? { row, ...answers } : { row, text, ...answers };
}

/** Aiken: a question, lettered options, then `ANSWER: B`. `null` for a text with no such line. */
export function readAiken(content: string): Row[] | null {
  const blocks: Block[] = [];
  let afterGap = false;
  for (const [index, raw] of content.split("\n").entries()) {
    const line = raw && tidy(raw);
    const last = blocks.at(-1);
    const open = last?.key === undefined ? last : undefined;
    const [, label = "", option = ""] = line.match(OPTION) ?? [];
    const key = line.match(ANSWER)?.[1];
    if (!line) {
      afterGap = true;
      continue;
    }
    if (open && key !== undefined) open.key = key;
    else if (open && label && letterIndex(label) === open.options.length) open.options.push(option);
    else if (open && open.options.length === 0 && !afterGap) open.text += ` ${line}`;
    else if (open && !afterGap && /^[a-z]$/i.test(label) && letterIndex(label) > 0) {
      // A letter out of turn keeps its own place, so that the key still names the same option.
      while (open.options.length < letterIndex(label)) open.options.push("");
      open.options.push(option);
    } else blocks.push({ row: index + 1, text: line, options: [] });
    afterGap = false;
    // One more than the limit is enough for the file to be refused.
    if (blocks.length > MAX_ROWS) break;
  }
  const isAiken = blocks.some(({ key, options }) => key !== undefined && options.length > 0);
  return isAiken ? blocks.map(rowOf) : null;
}

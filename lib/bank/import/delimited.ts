import { CsvError, type Options, parse } from "csv-parse/sync";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { headerOf } from "./header.ts";
import { MAX_COLUMNS, MAX_ROWS, MAX_TITLE_ROWS } from "./limits.ts";
import type { Row } from "./row.ts";
import { headerIndex, type Line, readTable } from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|", "،", "؛"];
const SAMPLE_LENGTH = 32_000;
const BLANK_ROW = /^[,;\t ]+$/gm;

/** A count that needs no parser, so that a file far too long is refused at once. */
function isTooLong(text: string): boolean {
  const rows = text.replace(/"[^"]*"/g, "x").matchAll(/[^\n]+/g);
  return !rows.drop(MAX_ROWS + MAX_TITLE_ROWS + 1).next().done;
}

function linesOf(text: string, options: Options): Line[] {
  const lines: Line[] = [];
  parse(text, {
    record_delimiter: "\n",
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    ltrim: true,
    ignore_last_delimiters: MAX_COLUMNS,
    ...options,
    on_record(cells: string[], { records, empty_lines }): null {
      if (cells.some((cell) => cell.trim())) lines.push({ row: records + empty_lines, cells });
      return null;
    },
  });
  return lines;
}

/** The delimiter under which the start of a text shows its widest header. */
function delimiterOf(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const widths = DELIMITERS.map((delimiter) => {
    if (!sample.includes(delimiter)) return 0;
    const lines = linesOf(sample, { delimiter, skip_records_with_error: true, to_line: 300 });
    return Object.values(headerOf(lines[headerIndex(lines)]?.cells ?? []) ?? {}).flat().length;
  });
  const widest = Math.max(...widths);
  return widest > 0 ? DELIMITERS[widths.indexOf(widest)] : undefined;
}

/** The rows of a CSV or TSV file, or `null` if the text has no header that we know. */
export function readDelimited(content: string): Row[] | Refusal | null {
  const delimiter = delimiterOf(content);
  if (!delimiter) return null;
  // Some programs write out a million empty rows.
  const text = content.replace(BLANK_ROW, "").trimEnd();
  if (isTooLong(text)) return refuse("too_many_rows", { max: MAX_ROWS });
  try {
    return readTable(linesOf(text, { delimiter }));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuse("bad_quote", { row: Number(error.records) + Number(error.empty_lines) + 1 });
  }
}

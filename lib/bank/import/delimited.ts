import { CsvError, type Options, parse } from "csv-parse/sync";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { headerOf } from "./header.ts";
import { MAX_COLUMNS, MAX_ROWS, MAX_TITLE_ROWS } from "./limits.ts";
import type { Row } from "./row.ts";
import { headerIndex, type Line, readTable } from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|", "،", "؛"];
const SAMPLE_LENGTH = 32_000;
/** A spreadsheet's last row: some programs write every one out, empty or not. */
const LAST_ROW = 1_048_576;

class TooManyRows extends Error {}

function linesOf(text: string, options: Options): Line[] {
  const lines: Line[] = [];
  let row = 0;
  parse(text, {
    record_delimiter: "\n",
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
    ignore_last_delimiters: MAX_COLUMNS,
    ...options,
    on_record(cells: string[]): null {
      row++;
      if (cells.some((cell) => cell.trim())) lines.push({ row, cells });
      if (lines.length > MAX_ROWS + MAX_TITLE_ROWS + 1 || row > LAST_ROW) throw new TooManyRows();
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
export function readDelimited(text: string): Row[] | Refusal | null {
  const delimiter = delimiterOf(text);
  if (!delimiter) return null;
  try {
    return readTable(linesOf(text.trimEnd(), { delimiter }));
  } catch (error) {
    if (error instanceof TooManyRows) return refuse("too_many_rows", { max: MAX_ROWS });
    if (error instanceof CsvError) return refuse("bad_quote", { row: Number(error.records) + 1 });
    throw error;
  }
}

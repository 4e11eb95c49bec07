import { type Unzipped, zipSync } from "fflate";
import readWorkbookFile from "read-excel-file/universal";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import {
  MAX_ROWS,
  MAX_TITLE_ROWS,
  MAX_UNPACKED_BYTES,
  MAX_WORKBOOK_CELLS,
  MEGABYTE,
} from "./limits.ts";
import type { Row } from "./row.ts";
import { type Line, readTable } from "./table.ts";
import { unpack } from "./unpack.ts";

const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>(?!<\/)/g;
const NUMBER_CELL = /<c r="(\w+)" s="(\d+)"(?: t="n")?>(?:<f>[^<]*<\/f>)?<v>([^<]+)<\/v><\/c>/g;
const BUILT_IN_PERCENT_FORMATS = ["9", "10"];

/** As a spreadsheet shows it: 0.1 + 0.2 is stored with a tail that nobody typed. */
function shownNumber(value: number): string {
  return String(Number(value.toPrecision(15)));
}

function cellText(value: unknown): string {
  if (typeof value === "number") return shownNumber(value);
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (!(value instanceof Date)) return String(value ?? "");
  const [day = "", time = ""] = new Date(Math.round(+value / 1000) * 1000).toJSON()?.split("T") ??
    [];
  const clock = time.slice(0, 8).replace(/:00$/, "");
  // A time with no date is stored as one on the calendar's first day.
  return day < "1900" ? clock.replace(/^0/, "") : clock === "00:00" ? day : `${day} ${clock}`;
}

/** The indexes of the cell styles that show a number as a percentage. */
function percentStyles(styles: string): Set<number> {
  const custom = [...styles.matchAll(/<numFmt [^<>]*>/g)]
    .filter(([tag]) => /formatCode="[0#.,]+ ?%"/.test(tag));
  const formatOf = (tag: string): string => tag.match(/numFmtId="(\d+)"/)?.[1] ?? "";
  const formats = [...BUILT_IN_PERCENT_FORMATS, ...custom.map(([tag]) => formatOf(tag))];
  const tags = styles.split(/<\/?cellXfs/)[1]?.match(/<xf\b[^<>]*>/g) ?? [];
  return new Set(tags.flatMap((tag, index) => formats.includes(formatOf(tag)) ? [index] : []));
}

/** The reader gives 0.7 for a cell that shows 70%, so such cells become text first. */
function spellPercentages(xml: string, styles: Set<number>): string {
  return xml.replace(NUMBER_CELL, (cell, address: string, style: string, value: string) => {
    if (!styles.has(Number(style))) return cell;
    return `<c r="${address}" t="str"><v>${shownNumber(Number(value) * 100)}%</v></c>`;
  });
}

function extentOf(xml: string): { filledRows: number; cells: number } {
  let [filledRows, lastRow, lastColumn] = [0, 0, 0];
  for (const [, letters = "", row] of xml.matchAll(FILLED_CELL)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    if (Number(row) > lastRow) [filledRows, lastRow] = [filledRows + 1, Number(row)];
    lastColumn = Math.max(lastColumn, column);
  }
  return { filledRows, cells: lastRow * lastColumn };
}

/** Measures the sheets before the reader builds them in memory, and packs them again for it. */
function prepare(parts: Unzipped): Uint8Array<ArrayBuffer> | Refusal {
  const decoder = new TextDecoder();
  const percent = percentStyles(decoder.decode(parts["xl/styles.xml"]));
  let cells = 0;
  for (const [name, bytes] of Object.entries(parts)) {
    if (/sharedStrings/i.test(name)) continue;
    const xml = decoder.decode(bytes);
    const extent = extentOf(xml);
    if (extent.filledRows > MAX_ROWS + MAX_TITLE_ROWS + 1) {
      return refuse("too_many_rows", { max: MAX_ROWS });
    }
    cells += extent.cells;
    if (cells > MAX_WORKBOOK_CELLS) return refuse("workbook_too_wide");
    if (percent.size > 0) parts[name] = new TextEncoder().encode(spellPercentages(xml, percent));
  }
  return new Uint8Array(zipSync(parts, { level: 0 }));
}

async function sheetsOf(zip: Uint8Array): Promise<{ sheet: string; lines: Line[] }[] | Refusal> {
  const parts = unpack(zip);
  if (!parts) return refuse("workbook_too_large", { max: MAX_UNPACKED_BYTES / MEGABYTE });
  if (!parts["xl/workbook.xml"]) return refuse("bad_file_format");
  const prepared = prepare(parts);
  if (prepared instanceof Refusal) return prepared;
  return (await readWorkbookFile(prepared.buffer)).map(({ sheet, data }) => ({
    sheet,
    lines: data.flatMap((cells, index) =>
      cells.some((cell) => cell !== null) ? [{ row: index + 1, cells: cells.map(cellText) }] : []
    ),
  }));
}

/** The rows of every sheet of an .xlsx file that has a header. */
export async function readWorkbook(zip: Uint8Array): Promise<Row[] | Refusal> {
  const sheets = await sheetsOf(zip).catch(() => refuse("bad_workbook"));
  if (sheets instanceof Refusal) return sheets;
  const tables = sheets.flatMap(({ sheet, lines }) => {
    const rows = readTable(lines);
    return rows ? [{ sheet, rows }] : [];
  });
  if (tables.length === 0) return refuse("bad_header");
  return tables.flatMap(({ sheet, rows }) =>
    tables.length > 1 ? rows.map((row) => ({ ...row, sheet })) : rows
  );
}

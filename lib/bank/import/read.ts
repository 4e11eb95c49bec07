import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { readAiken } from "./aiken.ts";
import { checkEntry } from "./check.ts";
import { decodeText } from "./decode.ts";
import { readDelimited } from "./delimited.ts";
import { readGift } from "./gift.ts";
import { exactIdentityOf } from "./identity.ts";
import { readJson } from "./json.ts";
import { languageOf } from "./language.ts";
import { MAX_FILE_BYTES, MAX_ROWS, MEGABYTE } from "./limits.ts";
import {
  type Accepted,
  type Entry,
  fault,
  isFault,
  type Place,
  type Reading,
  type Row,
  type Skipped,
} from "./row.ts";
import { readWorkbook } from "./workbook.ts";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** An .xls file, and also an .xlsx file with a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

/** Goes by content: people rename files, and phones drop extensions. */
async function rowsOf(bytes: Uint8Array): Promise<Row[] | Refusal> {
  const startsWith = (magic: number[]): boolean => magic.every((byte, at) => bytes[at] === byte);
  if (startsWith(ZIP)) return await readWorkbook(bytes);
  if (startsWith(OLD_OFFICE)) return refuse("bad_old_workbook");
  const text = decodeText(bytes);
  if (!text.trim()) return [];
  const rows = readJson(text) ?? readDelimited(text) ?? readGift(text) ?? readAiken(text);
  const start = text.slice(0, 2000);
  const isTable = /[,;\t]/.test(start) && !/[^\P{Cc}\s]|\p{Co}|^%PDF/u.test(start);
  return rows ?? refuse(isTable ? "bad_header" : "bad_file_format");
}

/** Gives each entry a language. One with no words takes the file's commonest, or else `usual`. */
function withLanguages(entries: (Place & Entry)[], usual: Lang): Accepted[] {
  const langs = entries.map(({ lang, text, answer }) => lang ?? languageOf(`${text} ${answer}`));
  const share = (lang: Lang): number => langs.filter((other) => other === lang).length;
  const commonest = LANGS.reduce((best, lang) => share(lang) > share(best) ? lang : best, usual);
  return entries.map((entry, index) => ({ ...entry, lang: langs[index] ?? commonest }));
}

function sift(rows: Row[], usual: Lang): Reading {
  const entries: (Place & Entry)[] = [];
  const skipped: Skipped[] = [];
  const firstRows = new Map<string, number>();
  for (const row of rows) {
    const place = row.sheet === undefined ? { row: row.row } : { row: row.row, sheet: row.sheet };
    const entry = isFault(row) ? row : checkEntry(row);
    if (isFault(entry)) {
      skipped.push({ ...place, ...entry });
      continue;
    }
    const identity = `${entry.lang}\n${exactIdentityOf(entry, entry.media)}`;
    const first = firstRows.get(identity);
    if (first !== undefined) skipped.push({ ...place, ...fault("repeated", { row: first }) });
    else {
      firstRows.set(identity, row.row);
      entries.push({ ...place, ...entry });
    }
  }
  return { accepted: withLanguages(entries, usual), skipped };
}

/** The questions in a file of any format that we know, and the rows that could not be used. */
export async function readQuestions(
  bytes: Uint8Array,
  usual: Lang = "ar",
): Promise<Reading | Refusal> {
  if (bytes.length > MAX_FILE_BYTES) {
    return refuse("file_too_large", { max: MAX_FILE_BYTES / MEGABYTE });
  }
  const rows = await rowsOf(bytes);
  if (rows instanceof Refusal) return rows;
  if (rows.length > MAX_ROWS) return refuse("too_many_rows", { max: MAX_ROWS });
  return rows.length > 0 ? sift(rows, usual) : refuse("bad_empty_file");
}

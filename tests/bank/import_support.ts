import assert from "node:assert/strict";
import writeWorkbook from "write-excel-file/universal";
import { readQuestions } from "@/lib/bank/import/read.ts";
import type { Reading } from "@/lib/bank/import/row.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";

type File = string | Uint8Array;
type Cell = string | number | boolean | null | { value: number | Date; format: string };

function bytesOf(file: File): Uint8Array {
  return typeof file === "string" ? new TextEncoder().encode(file) : file;
}

export async function read(file: File): Promise<Reading> {
  const reading = await readQuestions(bytesOf(file));
  if (reading instanceof Refusal) assert.fail(`refused: ${reading.code}`);
  return reading;
}

export async function refusalOf(file: File): Promise<Refusal> {
  const reading = await readQuestions(bytesOf(file));
  assert.ok(reading instanceof Refusal, "the file was read");
  return reading;
}

/** Each accepted row as `[text, answer, …wrong]`, and each skipped one as `[row, fault]`. */
export async function outcome(file: File): Promise<[string[][], [number, string][]]> {
  const { accepted, skipped } = await read(file);
  return [
    accepted.map(({ text, answer, wrong }) => [text, answer, ...wrong]),
    skipped.map(({ row, fault }) => [row, fault]),
  ];
}

export async function workbook(...sheets: Cell[][][]): Promise<Uint8Array<ArrayBuffer>> {
  const named = sheets.map((data, index) => ({ sheet: `S${index + 1}`, data }));
  return await (await writeWorkbook(named).toBlob()).bytes();
}

/** `TextEncoder` writes only UTF-8, so a single-byte encoding is found by decoding every byte. */
export function singleByte(text: string, encoding: string): Uint8Array<ArrayBuffer> {
  const table = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, n) => n));
  return Uint8Array.from(text, (character) => table.indexOf(character));
}

import { stringify } from "csv-stringify/sync";
import { exportLines } from "@/lib/bank/export.ts";
import { MAX_WRONG } from "@/lib/bank/import/limits.ts";
import { CSV_OPTIONS } from "@/lib/bank/mine/sheet.ts";
import type { Question } from "@/lib/bank/question.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { range, runs } from "@/lib/platform/list.ts";
import { isPublished, langsOf } from "./content.ts";

export const FORMATS = ["jsonl", "csv"] as const;
export type Format = typeof FORMATS[number];

const QUESTIONS_PER_CHUNK = 500;
const FILING = ["id", "category", "subject", "audience", "difficulty", "origin"] as const;
const HEADER = [
  ...FILING,
  "lang",
  "question",
  "answer",
  ...range(MAX_WRONG).map((n) => `wrong ${n + 1}`),
  "explanation",
  "picture",
];

function csvRows(question: Question): string[][] {
  return langsOf(question).map((lang) => {
    const { text = "", answer = "", wrong = [], explanation = "" } = question[lang] ?? {};
    return [
      ...FILING.map((field) => question[field]),
      ...[lang, text, answer],
      ...range(MAX_WRONG).map((n) => wrong[n] ?? ""),
      ...[explanation, question.media?.picture?.src ?? ""],
    ];
  });
}

function* chunksOf(shelves: Shelf[], format: Format): Generator<string> {
  if (format === "csv") yield stringify([HEADER], CSV_OPTIONS);
  for (const shelf of shelves) {
    for (const run of runs(shelf.questions.filter(isPublished), QUESTIONS_PER_CHUNK)) {
      yield format === "csv"
        ? stringify(run.flatMap(csvRows), { ...CSV_OPTIONS, bom: false })
        : `${run.flatMap(exportLines).join("\n")}\n`;
    }
  }
}

/** The published questions, written only as fast as they are read. */
export function exportStream(shelves: Shelf[], format: Format): ReadableStream<Uint8Array> {
  return ReadableStream.from(chunksOf(shelves, format)).pipeThrough(new TextEncoderStream());
}

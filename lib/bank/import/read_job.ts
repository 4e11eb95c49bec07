import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { serveJob } from "@/lib/platform/worker.ts";
import { byQuestion } from "./lines.ts";
import { readQuestions } from "./read.ts";
import type { Reading } from "./row.ts";

export interface ReadOrder {
  bytes: Uint8Array;
  /** A reading with more questions is of no use, and too large to send between threads. */
  mostQuestions: number;
  /** For a file whose questions have no words, such as a sheet of sums. */
  lang?: Lang;
}

export type ReadOutcome = Reading | Pick<Refusal, "code" | "params"> | "too_many";

serveJob(async ({ bytes, mostQuestions, lang }: ReadOrder): Promise<ReadOutcome> => {
  const reading = await readQuestions(bytes, lang);
  if (reading instanceof Refusal) return reading;
  return byQuestion(reading.accepted).length > mostQuestions ? "too_many" : reading;
});

import { Refusal } from "@/lib/i18n/refusal.ts";
import { serveJob } from "@/lib/platform/worker.ts";
import { byQuestion } from "./lines.ts";
import { readQuestions } from "./read.ts";
import type { Reading } from "./row.ts";

export interface ReadOrder {
  bytes: Uint8Array;
  /** A reading with more questions is of no use, and too large to send between threads. */
  mostQuestions: number;
}

export type ReadOutcome = Reading | Pick<Refusal, "code" | "params"> | "too_many";

serveJob(async ({ bytes, mostQuestions }: ReadOrder): Promise<ReadOutcome> => {
  const reading = await readQuestions(bytes);
  if (reading instanceof Refusal) return reading;
  return byQuestion(reading.accepted).length > mostQuestions ? "too_many" : reading;
});

import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { BUSY, TOO_SLOW, uploadInWorker } from "@/lib/platform/worker.ts";
import type { ReadOrder, ReadOutcome } from "./read_job.ts";
import type { Reading } from "./row.ts";

const DEADLINE_MS = 60 * SECOND;

/** Reads an uploaded file in a worker, so that no game waits for it. */
export async function readApart(order: ReadOrder, tooMany: Refusal): Promise<Reading | Refusal> {
  const job = import.meta.resolve("./read_job.ts");
  const outcome = await uploadInWorker<ReadOutcome>(job, order, DEADLINE_MS);
  if (outcome === BUSY) return refuse("server_busy");
  if (outcome === TOO_SLOW) return refuse("file_too_slow");
  if (outcome === "too_many") return tooMany;
  return "code" in outcome ? refuse(outcome.code, outcome.params) : outcome;
}

// The real server on a store whose commits sometimes fail. Only the fault test starts it.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { z } from "zod";
import { wrapWrites } from "@/lib/platform/kv_writes.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { JOURNAL, type Mishap } from "./journal.ts";

const PERCENT = { refused: 3, misreported: 3, slow: 10 };
const SLOWEST_MS = 60;
const INJECTED = "an injected fault";

const env = z.object({ LAMMA_DATA: z.string(), FAULTS_SEED: z.coerce.number().int() })
  .parse(Deno.env.toObject());
const random = seededRandom(env.FAULTS_SEED);
let isListening = false;

function note(line: string): void {
  appendFileSync(join(env.LAMMA_DATA, JOURNAL), `${line}\n`);
}

function failSometimes(mishap: Mishap): void {
  if (!isListening || random.int(100) >= PERCENT[mishap]) return;
  note(mishap);
  throw new Error(INJECTED);
}

function unreliable<Given extends unknown[], Result>(
  write: (...given: Given) => Promise<Result>,
): (...given: Given) => Promise<Result> {
  return async (...given) => {
    failSometimes("refused");
    const result = await write(...given);
    // Widens the moment between a commit and its answer, so that kills fall in it.
    if (random.int(100) < PERCENT.slow) await pause(random.int(SLOWEST_MS));
    if (!(result as Partial<Deno.KvCommitResult> | undefined)?.versionstamp) return result;
    failSometimes("misreported");
    return result;
  };
}

const { openKv } = Deno;
async function openUnreliable(path?: string): Promise<Deno.Kv> {
  return wrapWrites(await openKv(path), unreliable);
}
Object.defineProperty(Deno, "openKv", { value: openUnreliable });

console.error = (line: string): void => {
  if (!line.includes(INJECTED) && !line.includes('"level":"info"')) note(JSON.stringify(line));
};

await import("../serve.ts");
isListening = true;

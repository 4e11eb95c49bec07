// The benchmarks of docs/performance.md.
import { rmSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { MINUTE, SECOND } from "@/lib/platform/clock.ts";
import { BENCHMARKS } from "./bench/benchmarks.ts";
import { failed, type Result } from "./bench/result.ts";
import { tableOf } from "./bench/table.ts";

const RUN_ONE = fileURLToPath(new URL("bench/run_one.ts", import.meta.url));
/** For one benchmark. Far more than the longest takes. */
const PATIENCE_MS = { full: 15 * MINUTE, quick: 2 * MINUTE };

function stopWithUsage(): never {
  console.error("Usage: deno task bench [--json] [--quick] [--only NAME]…");
  console.error(`Names: ${Object.keys(BENCHMARKS).join(", ")}`);
  Deno.exit(2);
}

function readFlags(): { json?: boolean; quick?: boolean; only?: string[] } {
  const flag = { type: "boolean" } as const;
  const options = { json: flag, quick: flag, only: { type: "string", multiple: true } } as const;
  try {
    return parseArgs({ args: Deno.args, options }).values;
  } catch {
    stopWithUsage();
  }
}

function namesFor(wanted: string): string[] {
  const names = Object.keys(BENCHMARKS).filter((name) => `${name}-`.startsWith(`${wanted}-`));
  return names.length > 0 ? names : stopWithUsage();
}

/** In a process of its own, so that neither its failure nor its garbage reaches the next. */
async function run(name: string, isQuick: boolean): Promise<Result[]> {
  const folder = Deno.makeTempDirSync({ prefix: "lamma-bench-" });
  const signal = AbortSignal.timeout(isQuick ? PATIENCE_MS.quick : PATIENCE_MS.full);
  const { stdout, success, code } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", RUN_ONE, name, folder, ...isQuick ? ["--quick"] : []],
    stderr: "inherit",
    signal,
  }).output();
  rmSync(folder, { recursive: true, maxRetries: 5 });
  if (success) return JSON.parse(new TextDecoder().decode(stdout));
  return [failed(name, signal.aborted ? "it ran out of time" : `it ended with code ${code}`)];
}

const { json, quick = false, only } = readFlags();
const names = only?.flatMap(namesFor) ?? Object.keys(BENCHMARKS);
const load = loadavg()[0]?.toFixed(1);
console.error(`Deno ${Deno.version.deno}, ${availableParallelism()} cores, load average ${load}`);

const results: Result[] = [];
for (const name of names) {
  const started = performance.now();
  results.push(...await run(name, quick));
  console.error(`${name}: ${Math.round((performance.now() - started) / SECOND)} s`);
}
console.log(json ? JSON.stringify(results, null, 2) : tableOf(results));
// A missed target is a finding. Only a benchmark that gave no figure is a failure.
Deno.exit(results.some(({ error }) => error) ? 1 : 0);

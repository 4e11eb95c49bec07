// Runs one benchmark, and prints its results as JSON: `run_one.ts NAME FOLDER [--quick]`.
import { BENCHMARKS } from "./benchmarks.ts";
import { failed, judged, type Result } from "./result.ts";

const [name = "", folder = "", quick] = Deno.args;

function finish(results: Result[]): never {
  console.log(JSON.stringify(results));
  Deno.exit();
}

addEventListener("unhandledrejection", ({ reason }) => finish([failed(name, String(reason))]));
BENCHMARKS[name]?.({ folder, isQuick: quick === "--quick" })
  .then((measures) => finish(measures.map(judged)));

// The fault test of docs/performance.md: `deno task faults [--kills N] [--seed S]`.
import { parseArgs } from "node:util";
import { z } from "zod";
import { runFaults } from "./faults/run.ts";

const MOST_KILLS = 1000;
const MOST_SEED = 1_000_000;

const whole = (most: number) => z.string().regex(/^\d+$/).transform(Number).pipe(z.int().max(most));
const flagsSchema = z.strictObject({
  kills: whole(MOST_KILLS).default(10),
  seed: whole(MOST_SEED).default(1),
});

const options = { kills: { type: "string" }, seed: { type: "string" } } as const;
const { values, positionals } = parseArgs({ args: Deno.args, options, strict: false });
const { data: flags } = flagsSchema.safeParse({ ...values });
if (!flags || positionals.length > 0) {
  console.error(`Usage: deno task faults [--kills 0…${MOST_KILLS}] [--seed 0…${MOST_SEED}]`);
  Deno.exit(2);
}

const { problems, ...counts } = await runFaults(flags.kills, flags.seed);
console.table({ seed: flags.seed, ...counts });
for (const problem of problems) console.error(problem);
console.log(problems.length === 0 ? "Nothing was lost or doubled." : `${problems.length} problems`);
Deno.exit(problems.length === 0 ? 0 : 1);

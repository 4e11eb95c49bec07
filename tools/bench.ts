// The benchmarks of docs/performance.md: `deno task bench [--json]`.
import { availableParallelism, loadavg } from "node:os";
import { z } from "zod";
import { benchBank } from "./bench/bank.ts";
import { benchRooms, TARGET_RATIO } from "./bench/rooms.ts";
import { benchSolo } from "./bench/solo.ts";

const { data: flags } = z.array(z.literal("--json")).safeParse(Deno.args);
if (!flags) {
  console.error("Usage: deno task bench [--json]");
  Deno.exit(2);
}

const machine = { deno: Deno.version.deno, cores: availableParallelism(), load: loadavg()[0] };
const rooms = await benchRooms();
const bank = await benchBank();
const solo = await benchSolo();

if (flags.includes("--json")) console.log(JSON.stringify({ machine, rooms, bank, solo }));
else {
  console.log(`Deno ${machine.deno}, ${machine.cores} cores, load ${machine.load} at the start`);
  console.log(`\nAll answer at once, until all see the reveal (target ratio: ${TARGET_RATIO})`);
  console.table(rooms);
  console.log("\nThe question bank");
  console.table(bank);
  console.log("\nOne solo question, with none and with 10,000 seen (target ratio: 2)");
  console.table(solo);
}

// The benchmarks of docs/performance.md: `deno task bench [--json]`.
import { availableParallelism, loadavg } from "node:os";
import { z } from "zod";
import { benchBank } from "./bench/bank.ts";
import { benchRanking } from "./bench/ranking.ts";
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
const ranking = await benchRanking();

if (flags.includes("--json")) console.log(JSON.stringify({ machine, rooms, bank, solo, ranking }));
else {
  console.log(`Deno ${machine.deno}, ${machine.cores} cores, load ${machine.load} at the start`);
  console.log(`\nAll answer at once, until all see the reveal (target ratio: ${TARGET_RATIO})`);
  console.table(rooms);
  console.log("\nThe question bank");
  console.table(bank);
  console.log("\nOne solo question, with none and with 10,000 seen (target ratio: 2)");
  console.table(solo);
  console.log("\nThe top 100 and your place, among 10,000 and 100,000 players (target ratio: 2)");
  console.table(ranking);
}

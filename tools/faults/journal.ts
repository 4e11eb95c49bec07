// What the servers tell the fault test, in a file that outlives their deaths.
import { join } from "node:path";

export const JOURNAL = "journal.txt";

/** A commit that wrote nothing, and one that landed and yet reported an error. */
const MISHAPS = ["refused", "misreported"] as const;
export type Mishap = typeof MISHAPS[number];

/** Counts the injected failures. Any other line is a fault that a server logged by itself. */
export function readJournal(folder: string): Record<Mishap, number> & { faults: string[] } {
  const lines = Deno.readTextFileSync(join(folder, JOURNAL)).split("\n").filter(Boolean);
  const count = (mishap: Mishap): number => lines.filter((line) => line === mishap).length;
  return {
    refused: count("refused"),
    misreported: count("misreported"),
    faults: lines.filter((line) => !MISHAPS.some((mishap) => mishap === line)),
  };
}

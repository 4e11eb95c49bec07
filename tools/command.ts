import { resolve } from "node:path";
import { StoreTooSlow } from "@/lib/platform/kv_deadline.ts";
import { StartError } from "@/lib/platform/settings.ts";

/** A task runs in the project's folder, but its user means the one that they are in. */
export function givenPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? "", path);
}

/** Runs a command that returns its exit code. What the operator can mend is told without a stack. */
export async function runCommand(main: () => Promise<number>): Promise<void> {
  try {
    Deno.exitCode = await main();
  } catch (error) {
    if (!(error instanceof StartError || error instanceof StoreTooSlow)) throw error;
    console.error(error.message);
    // A remote store's retries would keep the process alive.
    Deno.exit(1);
  }
}

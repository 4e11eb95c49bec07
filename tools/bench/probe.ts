// Runs the server that `PROBED` names, and answers each line of its input with a line of JSON.
import process from "node:process";
import { createInterface } from "node:readline";

async function answer(question: string): Promise<object> {
  if (question === "usage") {
    const { user, system } = process.cpuUsage();
    return { cpuMs: (user + system) / 1000, megabytes: Deno.memoryUsage().rss / 1e6 };
  }
  // Resolved only now, so that the servers which Lamma stands beside never load it.
  const bank: typeof import("./probe_bank.ts") = await import(
    import.meta.resolve("./probe_bank.ts")
  );
  return question === "read the bank" ? bank.readAll() : bank.indexAll();
}

createInterface({ input: process.stdin })
  .on("line", async (question) => console.log(JSON.stringify(await answer(question))))
  // A benchmark that dies takes its servers with it.
  .on("close", () => Deno.exit());

await import(import.meta.resolve(`../../${Deno.env.get("PROBED")}`));

// The real server, with a line of JSON on its output for each line on its input: its memory.
import process from "node:process";
import { createInterface } from "node:readline";
import "@/tools/serve.ts";

const { services } = await import("@/main.ts");

for await (const order of createInterface({ input: process.stdin })) {
  const shelves = order === "read all" ? await services.bank.shelves() : [];
  const questions = shelves.reduce((sum, shelf) => sum + shelf.questions.length, 0);
  console.log(JSON.stringify({ megabytes: Deno.memoryUsage().rss / 1e6, questions }));
}
Deno.exit();

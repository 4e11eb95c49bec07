// The question bank's command line.
import { Bank } from "@/lib/bank/bank.ts";
import { exportLines } from "@/lib/bank/export.ts";
import { shippedLibrary } from "@/lib/bank/shipped.ts";

async function exportAll(): Promise<void> {
  for (const shelf of await new Bank(shippedLibrary()).shelves()) {
    console.log(shelf.questions.flatMap(exportLines).join("\n"));
  }
}

if (Deno.args[0] === "export") await exportAll();
else {
  console.error("usage: deno task bank export");
  Deno.exit(2);
}

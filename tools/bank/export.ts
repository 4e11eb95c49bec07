import { Bank } from "@/lib/bank/bank.ts";
import { exportLines } from "@/lib/bank/export.ts";
import { shippedLibrary } from "@/lib/bank/shipped.ts";
import type { Settings } from "@/lib/platform/settings.ts";
import { openStoreIfAny } from "./open.ts";

/** Prints the shared bank: what is shipped and what was imported, but no host's own questions. */
export async function exportBank(settings: Settings): Promise<void> {
  using kv = await openStoreIfAny(settings);
  for (const { questions } of await new Bank(shippedLibrary(), kv).everyShelf()) {
    if (questions.length > 0) console.log(questions.flatMap(exportLines).join("\n"));
  }
}

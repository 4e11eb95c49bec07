import { Bank } from "@/lib/bank/bank.ts";
import { shippedLibrary } from "@/lib/bank/shipped.ts";
import { comparePairs, readPairs } from "@/lib/bank/similar/pairs.ts";
import { suspectsOn } from "@/lib/bank/similar/survey.ts";
import { explain } from "@/lib/i18n/explain.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import type { Settings } from "@/lib/platform/settings.ts";
import { bare, readStart } from "./file.ts";
import { openStoreIfAny } from "./open.ts";

/** Prints a level for each pair of a file. Returns 1 if the file is refused, else 0. */
export async function printLevels(settings: Settings, path: string, lang: Lang): Promise<number> {
  const bytes = await readStart(path);
  const pairs = bytes instanceof Refusal ? bytes : readPairs(bytes);
  if (pairs instanceof Refusal) {
    console.error(bare(explain(pairs, { lang, latinDigits: true }).message));
    return 1;
  }
  using kv = await openStoreIfAny(settings);
  const shelves = await new Bank(shippedLibrary(), kv).shelves();
  if (pairs.length > 0) console.log(comparePairs(shelves, pairs).join("\n"));
  return 0;
}

/** Prints the shared bank's own near-duplicates, one pair a line. */
export async function printSuspects(settings: Settings): Promise<void> {
  using kv = await openStoreIfAny(settings);
  const shelves = await new Bank(shippedLibrary(), kv).everyShelf();
  for await (const { level, lang, questions } of suspectsOn(shelves, { kv })) {
    const told = questions.map(({ id, [lang]: said }) => `${id}\t${said?.text}\t${said?.answer}`);
    console.log([level, lang, ...told].join("\t"));
  }
}

import { basename, extname } from "node:path";
import { IMPORT_REPORT } from "@/content/i18n/import.ts";
import { Bank } from "@/lib/bank/bank.ts";
import { readQuestions } from "@/lib/bank/import/read.ts";
import { type Reading, reasonFor } from "@/lib/bank/import/row.ts";
import { type Addition, planImport, storeAdditions } from "@/lib/bank/import/shared.ts";
import { shippedLibrary } from "@/lib/bank/shipped.ts";
import { explain } from "@/lib/i18n/explain.ts";
import { inLang, type Lang } from "@/lib/i18n/lang.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import type { Settings } from "@/lib/platform/settings.ts";
import { bare, readStart } from "./file.ts";
import { openStore, openStoreIfAny } from "./open.ts";

interface Options {
  dryRun: boolean;
  json: boolean;
  /** Puts every question here, whatever the file says. */
  category?: string;
  lang: Lang;
}

function asJson({ accepted, skipped }: Reading, reader: Reader): string {
  return JSON.stringify({
    accepted: accepted.map(({ text, answer, wrong }) => ({ text, answer, wrong })),
    skipped: skipped.map((skip) => ({ row: skip.row, reason: bare(reasonFor(skip, reader)) })),
  });
}

function asText(reading: Reading, additions: Addition[], reader: Reader, dryRun: boolean): string {
  const t = translator(IMPORT_REPORT, reader);
  return [
    ...reading.skipped.map((skip) => t("row", { row: skip.row, reason: reasonFor(skip, reader) })),
    t("totals", { accepted: reading.accepted.length, skipped: reading.skipped.length }),
    ...additions.map(({ category, lines, known, waitingForPicture: waiting }) =>
      t(waiting > 0 ? "categoryWaiting" : "category", {
        name: inLang(category.name, reader.lang),
        id: category.id,
        added: lines.length,
        known,
        waiting,
      })
    ),
    ...additions.flatMap(({ likenesses }) => likenesses)
      .map(({ level, text, other }) => t(level, { text, other })),
    ...dryRun ? [t("dryRun")] : [],
  ].map(bare).join("\n");
}

async function importInto(
  settings: Settings,
  path: string,
  { dryRun, category }: Options,
): Promise<{ reading: Reading; additions: Addition[] } | Refusal> {
  const bytes = await readStart(path);
  const reading = bytes instanceof Refusal ? bytes : await readQuestions(bytes);
  if (reading instanceof Refusal) return reading;
  using kv = await (dryRun ? openStoreIfAny(settings) : openStore(settings));
  const additions = await planImport(
    new Bank(shippedLibrary(), kv),
    category ? reading.accepted.map((entry) => ({ ...entry, category })) : reading.accepted,
    basename(path, extname(path)).trim() || "imported",
  );
  if (additions instanceof Refusal) return additions;
  if (kv && !dryRun) await storeAdditions(kv, additions);
  return { reading, additions };
}

/** Adds a file's questions to the shared bank. Returns 1 if the file is refused, else 0. */
export async function importFile(
  settings: Settings,
  path: string,
  options: Options,
): Promise<number> {
  const reader = { lang: options.lang, latinDigits: true };
  const outcome = await importInto(settings, path, options);
  if (outcome instanceof Refusal) {
    const { error, message } = explain(outcome, reader);
    console.error(bare(message));
    if (options.json) console.log(JSON.stringify({ error, message: bare(message) }));
    return 1;
  }
  const { reading, additions } = outcome;
  console.log(
    options.json ? asJson(reading, reader) : asText(reading, additions, reader, options.dryRun),
  );
  return 0;
}

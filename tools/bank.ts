// The question bank's command line.
import { parseArgs } from "node:util";
import { z } from "zod";
import { LANGS } from "@/lib/i18n/lang.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { exportBank } from "./bank/export.ts";
import { importFile } from "./bank/import.ts";
import { printLevels, printSuspects } from "./bank/similar.ts";
import { runCommand } from "./command.ts";

const USAGE = `usage: deno task bank export
       deno task bank import FILE [--dry-run] [--json] [--category NAME] [--lang ar|en|fa]
       deno task bank similar [PAIRS.csv]`;

const commandSchema = z.object({
  positionals: z.union([
    z.tuple([z.literal("export")]),
    z.tuple([z.literal("import"), z.string().min(1)]),
    z.tuple([z.literal("similar"), z.string().min(1).optional()]),
  ]),
  values: z.object({
    "dry-run": z.boolean().default(false),
    json: z.boolean().default(false),
    category: z.string().trim().min(1).optional(),
    lang: z.enum(LANGS).default("en"),
  }),
});

function parseCommand(args: string[]): z.infer<typeof commandSchema> | undefined {
  const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
  const options = { "dry-run": flag, json: flag, category: text, lang: text };
  try {
    return commandSchema.parse(parseArgs({ args, options, allowPositionals: true }));
  } catch {
    return undefined;
  }
}

/** Returns the exit code. */
async function main(): Promise<number> {
  const command = parseCommand(Deno.args);
  if (!command) {
    console.error(USAGE);
    return 2;
  }
  const { positionals, values: { "dry-run": dryRun, ...options } } = command;
  const settings = parseSettings(Deno.env.toObject());
  if (positionals[0] === "import") {
    return await importFile(settings, positionals[1], { dryRun, ...options });
  }
  if (positionals[0] === "export") await exportBank(settings);
  else if (positionals[1]) return await printLevels(settings, positionals[1], options.lang);
  else await printSuspects(settings);
  return 0;
}

await runCommand(main);

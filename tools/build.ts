// Writes `_fresh/`. With `--if-stale`, only when a source file has changed since the last build.
import { existsSync } from "node:fs";
import { fingerprint } from "@/lib/platform/secret.ts";
import { sourceFiles } from "./assets/sources.ts";

const STAMP_FILE = "_fresh/sources.stamp";

const stamp = fingerprint(
  sourceFiles().map((path) => `${path} ${Deno.statSync(path).mtime?.getTime()}`).join(),
);
const isFresh = existsSync(".generated") && existsSync(STAMP_FILE) &&
  Deno.readTextFileSync(STAMP_FILE) === stamp;

if (!(isFresh && Deno.args.includes("--if-stale"))) {
  // Imported late, so that a start with nothing to build does not load the build's packages.
  const { generateAssets } = await import("./assets/generate.ts");
  const { Builder } = await import("fresh/dev");
  const { default: config } = await import("@/fresh.config.ts");
  await generateAssets();
  await new Builder(config).build();
  const { shippedLibrary } = await import("@/lib/bank/shipped.ts");
  const { writeTally } = await import("@/lib/bank/tally.ts");
  writeTally(shippedLibrary());
  Deno.writeTextFileSync(STAMP_FILE, stamp);
}

// `deno task backup FILE` and `deno task restore FILE`.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { z } from "zod";
import { backUp } from "@/lib/backup/backup.ts";
import { checkBackup, restore } from "@/lib/backup/restore.ts";
import { refuseHalfRestored } from "@/lib/platform/format.ts";
import { kvFileOf, openKv } from "@/lib/platform/kv.ts";
import { parseSettings, type Settings, StartError } from "@/lib/platform/settings.ts";
import { progressBar } from "./backup/progress_bar.ts";
import { givenPath, runCommand } from "./command.ts";

async function backUpTo(settings: Settings, path: string): Promise<void> {
  const kvFile = kvFileOf(settings);
  if (kvFile && !existsSync(kvFile)) {
    throw new StartError(`LAMMA_DATA holds no store to back up (${settings.LAMMA_DATA}).`);
  }
  if (kvFile && path.startsWith(Deno.realPathSync(kvFile))) {
    throw new StartError("That file is the store itself. Choose another.");
  }
  using kv = await openKv(settings);
  await refuseHalfRestored(kv);
  const [bar, hash, partial] = [progressBar("Backing up"), createHash("sha256"), `${path}.partial`];
  async function* hashed(): AsyncGenerator<Uint8Array> {
    for await (const bytes of backUp({ kv, kvFile }, Date.now(), bar.show)) {
      hash.update(bytes);
      yield bytes;
    }
  }
  try {
    // An earlier backup of that name stays whole until this one is.
    await Deno.writeFile(partial, ReadableStream.from(hashed()), { mode: 0o600 });
    using written = await Deno.open(partial, { write: true });
    await written.sync();
    await Deno.rename(partial, path);
  } finally {
    if (existsSync(partial)) await Deno.remove(partial);
  }
  bar.end();
  console.log(`Wrote ${path} (${Deno.statSync(path).size} bytes)\nSHA-256 ${hash.digest("hex")}`);
}

async function restoreFrom(settings: Settings, path: string): Promise<void> {
  const { size } = await Deno.stat(path);
  const [checking, restoring] = [progressBar("Checking"), progressBar("Restoring")];
  const { at } = await checkBackup(path, (done) => checking.show(done, size));
  checking.end();
  using kv = await openKv(settings);
  const count = await restore(kv, path, (done) => restoring.show(done, size));
  restoring.end();
  console.log(`Restored ${count} entries, as of ${new Date(at).toISOString()}.`);
}

await runCommand(async () => {
  const { data } = z.tuple([z.enum(["backup", "restore"]), z.string().regex(/^[^-]/)])
    .safeParse(Deno.args);
  if (!data) {
    console.error("usage: deno task backup FILE\n       deno task restore FILE");
    return 2;
  }
  const [command, path] = data;
  try {
    const run = command === "backup" ? backUpTo : restoreFrom;
    await run(parseSettings(Deno.env.toObject()), givenPath(path));
  } catch (error) {
    const isFileError = error instanceof Error && "code" in error &&
      /^E[A-Z]+$/.test(`${error.code}`);
    throw isFileError ? new StartError(`${path} cannot be used: ${error.message}`) : error;
  }
  return 0;
});

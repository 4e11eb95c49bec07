// Writes `dist/lamma-SYSTEM.tar.gz`: the built app with its packages and this Deno, to run anywhere
// of the same system with no network.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";

const FOLDERS = [
  "_fresh",
  ".generated",
  "static",
  "content",
  "lib",
  "components",
  "islands",
  "routes",
];
const OTHERS = ["tools", "deploy", "docs", "README.md", "README.ar.md"];
/** With the workers' jobs, every module that is started by name. */
const ENTRIES = ["tools/serve.ts", "tools/backup.ts", "tools/bank.ts", "_fresh/server.js"];

const LAUNCHER = `#!/bin/sh
# lamma [start | backup FILE | restore FILE | bank …]
here=$(dirname "$(readlink -f "$0")")
run() { exec "$here/deno" run -A --quiet --cached-only --no-lock --node-modules-dir=manual --config "$here/deno.json" "$@"; }
export DENO_NO_UPDATE_CHECK=1
case "\${1:-start}" in
  start) run "$here/tools/serve.ts" ;;
  backup | restore) run "$here/tools/backup.ts" "$@" ;;
  bank) shift && run "$here/tools/bank.ts" "$@" ;;
  *) echo "usage: lamma [start | backup FILE | restore FILE | bank …]" >&2 && exit 2 ;;
esac
`;

const jobs = readdirSync("lib", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith("_job.ts")).map((path) => join("lib", path));
const archive = resolve(`dist/lamma-${Deno.build.os}-${Deno.build.arch}.tar.gz`);
const scratch = Deno.makeTempDirSync({ prefix: "lamma-package-" });
const stage = join(scratch, "lamma");
try {
  const roots = [...Deno.readDirSync(".")].map(({ name }) => name).filter((name) =>
    /\.ts$/.test(name)
  );
  for (const path of [...FOLDERS, ...OTHERS, ...roots, "deno.json", "deno.lock"]) {
    cpSync(path, join(stage, path), { recursive: true });
  }
  // Only what the entries reach: the packages of the build and the tests are large.
  const install = ["install", "--quiet", "--entrypoint", ...ENTRIES, ...jobs];
  execFileSync(Deno.execPath(), install, { cwd: stage });
  cpSync(Deno.execPath(), join(stage, "deno"));
  Deno.writeTextFileSync(join(stage, "lamma"), LAUNCHER, { mode: 0o755 });
  mkdirSync("dist", { recursive: true });
  execFileSync("tar", ["-czf", archive, "-C", scratch, basename(stage)]);
} finally {
  rmSync(scratch, { recursive: true });
}
console.log(`Wrote ${archive} (${Math.round(Deno.statSync(archive).size / 2 ** 20)} MB)`);

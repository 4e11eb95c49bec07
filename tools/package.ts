// Writes `dist/lamma-SYSTEM.tar.gz`: the built app with its packages and this Deno. It runs with no
// network on any machine of the same system.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { HEAP_FLAGS } from "./heap_flags.ts";

const COPIED = [
  ...["_fresh", ".generated", "static", "content", "lib", "components", "islands", "routes"],
  ...["serve.ts", "command.ts", "backup.ts", "backup", "bank.ts", "bank"].map((name) =>
    `tools/${name}`
  ),
  ...readdirSync(".").filter((name) => /\.(ts|md|lock)$/.test(name)),
  ...["deploy", "docs"],
];
/** What only builds the app. */
const LEFT_OUT = ["lib/fresh/dev.ts", "lib/fresh/bundle.ts", "lib/fresh/manifest.ts"];

const LAUNCHER = `#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
run() {
  exec "$here/deno" run -A --quiet --cached-only --no-lock --node-modules-dir=manual \\
    --config "$here/deno.json" "$@"
}
export DENO_NO_UPDATE_CHECK=1
case "\${1:-start}" in
  start) run ${HEAP_FLAGS} "$here/tools/serve.ts" ;;
  backup | restore) run "$here/tools/backup.ts" "$@" ;;
  bank) shift && run "$here/tools/bank.ts" "$@" ;;
  *) echo "usage: lamma [start | backup FILE | restore FILE | bank ...]" >&2 && exit 2 ;;
esac
`;

/** Names only the packages that the staged source imports: the build's and the tests' are large. */
function writeConfig(stage: string): void {
  const source = readdirSync(stage, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => Deno.readTextFileSync(join(stage, path))).join("\n");
  const { tasks: _, imports, ...config } = JSON.parse(Deno.readTextFileSync("deno.json"));
  const used = Object.entries(imports)
    .filter(([name]) => name === "@/" || new RegExp(`(from |\\()"${name}["/]`).test(source))
    .filter(([name]) => name !== "fresh/dev");
  Deno.writeTextFileSync(
    join(stage, "deno.json"),
    JSON.stringify({ ...config, imports: Object.fromEntries(used) }),
  );
}

const archive = resolve(`dist/lamma-${Deno.build.os}-${Deno.build.arch}.tar.gz`);
const scratch = Deno.makeTempDirSync({ prefix: "lamma-package-" });
const stage = join(scratch, "lamma");
try {
  for (const path of COPIED) cpSync(path, join(stage, path), { recursive: true });
  for (const path of LEFT_OUT) rmSync(join(stage, path), { force: true });
  writeConfig(stage);
  execFileSync(Deno.execPath(), ["install", "--quiet"], { cwd: stage });
  cpSync(Deno.execPath(), join(stage, "deno"));
  Deno.writeTextFileSync(join(stage, "lamma"), LAUNCHER, { mode: 0o755 });
  mkdirSync("dist", { recursive: true });
  execFileSync("tar", ["-czf", archive, "-C", scratch, "lamma"]);
} finally {
  rmSync(scratch, { recursive: true });
}
console.log(`Wrote ${archive} (${Math.round(Deno.statSync(archive).size / 2 ** 20)} MB)`);

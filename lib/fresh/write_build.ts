import { rmSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Manifest } from "./manifest.ts";

/** Writes `_fresh/`: the scripts, and a `server.js` whose default export has `fetch`. */
export async function writeBuild(root: string, manifest: Manifest): Promise<void> {
  const out = join(root, "_fresh");
  rmSync(out, { recursive: true, force: true });
  await Deno.mkdir(join(out, "js"), { recursive: true });
  const from = (file: string): string =>
    JSON.stringify(`./${relative(out, file).replaceAll(sep, "/")}`);

  const files: string[] = [];
  for (const [url, { etag, content }] of manifest.files) {
    const file = content instanceof Uint8Array ? join(out, "js", basename(url)) : String(content);
    if (content instanceof Uint8Array) await Deno.writeFile(file, content);
    files.push(`[${JSON.stringify(url)}, { etag: "${etag}", content: here(${from(file)}) }],`);
  }

  const { routes, islands } = manifest;
  const source = [
    `import { applySnapshot } from ${
      from(fileURLToPath(new URL("snapshot.ts", import.meta.url)))
    };`,
    `import { app } from ${from(join(root, "main.ts"))};`,
    ...routes.map(({ file }, n) => `import * as route${n} from ${from(file)};`),
    ...islands.map(({ file }, n) => `import * as island${n} from ${from(file)};`),
    "const here = (path) => new URL(path, import.meta.url);",
    `applySnapshot(app, { buildId: "${manifest.buildId}", boot: ${JSON.stringify(manifest.boot)},`,
    "routes: [",
    ...routes.map(({ path }, n) => `{ path: ${JSON.stringify(path)}, module: route${n} },`),
    "], islands: [",
    ...islands.map(({ chunk }, n) => `{ chunk: ${JSON.stringify(chunk)}, module: island${n} },`),
    "], files: new Map([",
    ...files,
    "]) });",
    "export default { fetch: app.handler() };\n",
  ];
  await Deno.writeTextFile(join(out, "server.js"), source.join("\n"));
}

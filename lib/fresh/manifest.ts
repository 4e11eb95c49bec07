import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.ts";
import type { Chunk, StaticFile } from "./snapshot.ts";

export interface BuildOptions {
  root?: string;
  target?: string | string[];
  staticDir?: string | string[];
}

/** A snapshot before its modules are imported: `file` is a path on disk. */
export interface Manifest {
  buildId: string;
  routes: { path: string; file: string }[];
  islands: { chunk: Chunk; file: string }[];
  boot: Chunk;
  files: Map<string, StaticFile>;
}

function digest(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

/** Every file under a folder: its path on disk, and its path in the folder with forward slashes. */
function filesIn(folder: string): { file: string; path: string }[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((file) => ({ file, path: relative(folder, file).replaceAll(sep, "/") }));
}

/** Finds the routes, islands and static files under `root`, and bundles the islands. */
export async function collect(root: string, options: BuildOptions): Promise<Manifest> {
  const modulesIn = (folder: string): { file: string; path: string }[] =>
    filesIn(resolve(root, folder))
      .filter(({ path }) => /\.tsx?$/.test(path))
      .map(({ file, path }) => ({ file, path: path.replace(/\.tsx?$/, "") }));

  const files = new Map<string, StaticFile>();
  // The first folder wins where two hold one path.
  for (const folder of [options.staticDir ?? "static"].flat().reverse()) {
    for (const { file, path } of filesIn(resolve(root, folder))) {
      files.set(encodeURI(`/${path}`), { etag: digest(Deno.readFileSync(file)), content: file });
    }
  }
  const buildId = digest([...files].map(([url, { etag }]) => url + etag).join());

  const boot = fileURLToPath(new URL("boot.ts", import.meta.url));
  const islands = modulesIn("islands").map(({ file }) => file);
  const { scripts, chunkOf } = await bundle(root, { boot, islands }, options.target ?? "es2022");
  for (const [url, content] of scripts) files.set(url, { etag: digest(content), content });

  return {
    buildId,
    routes: modulesIn("routes"),
    islands: islands.map((file) => ({ file, chunk: chunkOf(file) })),
    boot: chunkOf(boot),
    files,
  };
}

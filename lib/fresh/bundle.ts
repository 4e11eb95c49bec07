import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { importsOf, sharedByAll, smallCommonModules } from "./small_chunks.ts";
import type { Chunk } from "./snapshot.ts";
import { SCRIPT_PREFIX } from "./static_files.ts";

export interface Bundle {
  /** Each script's bytes, by its URL. */
  scripts: Map<string, Uint8Array<ArrayBuffer>>;
  chunkOf(entry: string): Chunk;
}

type Built = esbuild.BuildResult<{ write: false; metafile: true }>;

/** Follows the import map for the project's own files; esbuild finds npm packages by itself. */
const importMap: esbuild.Plugin = {
  name: "import-map",
  setup(build: esbuild.PluginBuild): void {
    build.onResolve({ filter: /^[^./]/ }, ({ path, importer }) => {
      if (importer === "" || importer.includes("node_modules")) return null;
      const url = import.meta.resolve(path);
      const isOwn = url.startsWith("file:") && !url.includes("/node_modules/");
      return isOwn ? { path: fileURLToPath(url) } : null;
    });
  },
};

/** Bundles browser entry points, one chunk each, with what they share split out. */
export async function bundle(
  root: string,
  { boot, islands }: { boot: string; islands: string[] },
  target: string | string[],
): Promise<Bundle> {
  const outdir = resolve(root, "_fresh/js");
  const entries = [boot, ...islands];
  const buildSharing = (modules: string[]): Promise<Built> =>
    esbuild.build({
      absWorkingDir: root,
      entryPoints: entries,
      entryNames: "[name]-[hash]",
      outdir,
      target,
      bundle: true,
      splitting: true,
      minify: true,
      format: "esm",
      charset: "utf8",
      jsx: "automatic",
      jsxImportSource: "preact",
      write: false,
      metafile: true,
      plugins: [importMap, sharedByAll(entries, modules)],
    });
  const { outputFiles, metafile } = await buildSharing([])
    .then((trial) => buildSharing(smallCommonModules(trial.metafile, root, islands)))
    .finally(esbuild.stop);

  const urlOf = (path: string): string =>
    `${SCRIPT_PREFIX}/${relative(outdir, resolve(root, path))}`;
  return {
    scripts: new Map(outputFiles.map((file) => [urlOf(file.path), new Uint8Array(file.contents)])),
    chunkOf(entry: string): Chunk {
      const [path] = Object.entries(metafile.outputs)
        .find(([, { entryPoint }]) => entryPoint && resolve(root, entryPoint) === entry) ?? [];
      if (!path) throw new Error(`no chunk was built for ${entry}`);
      return { url: urlOf(path), imports: [...importsOf(metafile, path)].map(urlOf) };
    },
  };
}

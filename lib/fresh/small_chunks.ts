// esbuild makes a chunk for every set of entries that share a module, however small. On a slow
// phone each costs a request, whose headers can outweigh it.
import { resolve } from "node:path";
import type { Loader, Metafile, Plugin, PluginBuild } from "esbuild";

const SMALL_BYTES = 1000;
const COMMON_SHARE = 0.4;

/** The chunks that an output imports at once, directly or through others. */
export function importsOf(metafile: Metafile, path: string): Set<string> {
  return new Set(
    (metafile.outputs[path]?.imports ?? [])
      .filter(({ kind }) => kind === "import-statement")
      .flatMap((imported) => [imported.path, ...importsOf(metafile, imported.path)]),
  );
}

/** The modules of the small chunks that many islands load, and that bring nothing large along. */
export function smallCommonModules(metafile: Metafile, root: string, islands: string[]): string[] {
  const outputs = Object.entries(metafile.outputs);
  const loads = outputs
    .filter(([, { entryPoint }]) => entryPoint && islands.includes(resolve(root, entryPoint)))
    .map(([path]) => importsOf(metafile, path));
  const isCheap = (path: string): boolean => {
    const share = loads.filter((chunks) => chunks.has(path)).length / loads.length;
    const bytes = metafile.outputs[path]?.bytes ?? Infinity;
    return share === 1 || (share >= COMMON_SHARE && bytes < SMALL_BYTES);
  };
  return outputs
    .filter(([path]) => [path, ...importsOf(metafile, path)].every(isCheap))
    .flatMap(([, { inputs }]) => Object.keys(inputs).map((input) => resolve(root, input)));
}

/** Has every entry import `modules`, which puts them in one chunk. */
export function sharedByAll(entries: string[], modules: string[]): Plugin {
  const imports = modules.map((path) => `import ${JSON.stringify(path)};`).join("");
  return {
    name: "shared-by-all",
    setup(build: PluginBuild): void {
      build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        if (!entries.includes(path)) return null;
        const loader: Loader = path.endsWith("x") ? "tsx" : "ts";
        return { contents: imports + await Deno.readTextFile(path), loader };
      });
    },
  };
}

import { readdirSync } from "node:fs";
import * as esbuild from "esbuild";
import config from "@/fresh.config.ts";
import type { Files } from "./packages.ts";

/** `site.css` for every page, and one sheet for each file in `styles/sheets/`. */
export async function styles(): Promise<Files> {
  const sheets = readdirSync("styles/sheets").map((name) => `styles/sheets/${name}`);
  const { outputFiles } = await esbuild.build({
    entryPoints: ["styles/site.css", ...sheets],
    entryNames: "[name]",
    outdir: "/css",
    target: config.target,
    external: ["/fonts/*"],
    loader: { ".svg": "dataurl" },
    bundle: true,
    minify: true,
    write: false,
  }).finally(esbuild.stop);
  return new Map(outputFiles.map(({ path, text }) => [`/css/${path.split(/[\\/]/).at(-1)}`, text]));
}

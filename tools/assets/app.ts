// What makes the site an installed app.
import * as esbuild from "esbuild";
import { SITE } from "@/content/i18n/site.ts";
import config from "@/fresh.config.ts";
import { OFFLINE_HOME } from "@/lib/app_cache/protocol.ts";
import { direction, LANGS } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { DEFAULT_THEME, THEME_COLOURS } from "@/lib/players/look.ts";
import type { Files } from "./packages.ts";

/** Each is `static/logo.svg` on a plain ground. The maskable one keeps it within the middle 70%. */
const ICONS = [
  { src: "/app/icon-192.png", sizes: "192x192", purpose: "any" },
  { src: "/app/icon-512.png", sizes: "512x512", purpose: "any" },
  { src: "/app/maskable-512.png", sizes: "512x512", purpose: "maskable" },
].map((icon) => ({ ...icon, type: "image/png" }));

/** One for each language. They share an id, so they are one app. */
export function manifests(): Files {
  return new Map(LANGS.map((lang) => {
    const t = translator(SITE, { lang, latinDigits: false });
    const manifest = {
      id: "/",
      name: t("lamma"),
      description: t("description"),
      lang,
      dir: direction(lang),
      start_url: "/",
      scope: "/",
      display: "standalone",
      background_color: THEME_COLOURS[DEFAULT_THEME],
      theme_color: THEME_COLOURS[DEFAULT_THEME],
      icons: ICONS,
      shortcuts: [{ name: t("offline"), url: OFFLINE_HOME }],
    };
    return [`/app/${lang}.webmanifest`, JSON.stringify(manifest)];
  }));
}

/** The service worker, and the script that registers it. */
export async function appScripts(): Promise<Files> {
  const { outputFiles } = await esbuild.build({
    entryPoints: { sw: "lib/app_cache/worker.ts", install: "lib/app_cache/install.ts" },
    outdir: "/",
    tsconfigRaw: { compilerOptions: { baseUrl: ".", paths: { "@/*": ["./*"] } } },
    target: config.target,
    format: "iife",
    bundle: true,
    minify: true,
    write: false,
  }).finally(esbuild.stop);
  return new Map(outputFiles.map(({ path, text }) => [`/${path.split(/[\\/]/).at(-1)}`, text]));
}

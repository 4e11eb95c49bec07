import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { App } from "./app.ts";
import { type BuildOptions, collect, type Manifest } from "./manifest.ts";
import { RELOAD_PATH } from "./render.tsx";
import { applySnapshot, type Snapshot } from "./snapshot.ts";
import { writeBuild } from "./write_build.ts";

type ApplySnapshot = <State>(app: App<State>) => void;

async function load(manifest: Manifest): Promise<Snapshot> {
  const imported = async <T extends { file: string }>(entry: T) => ({
    ...entry,
    module: await import(pathToFileURL(entry.file).href),
  });
  return {
    ...manifest,
    routes: await Promise.all(manifest.routes.map(imported)),
    islands: await Promise.all(manifest.islands.map(imported)),
  };
}

/** Stays open until the server restarts, which is the page's cue to reload. */
function aliveStream(): Response {
  const body = new ReadableStream({
    start: (stream) => stream.enqueue(new TextEncoder().encode("retry: 300\n\n")),
  });
  return new Response(body, { headers: { "content-type": "text/event-stream" } });
}

export class Builder {
  #root: string;
  #options: BuildOptions;

  constructor(options: BuildOptions = {}) {
    this.#root = resolve(options.root ?? ".");
    this.#options = options;
  }

  /** Builds into `_fresh/` or into memory, and returns what gives an app that build. */
  async build(options: { snapshot?: "disk" | "memory" } = {}): Promise<ApplySnapshot> {
    const manifest = await collect(this.#root, this.#options);
    if (options.snapshot !== "memory") await writeBuild(this.#root, manifest);
    const snapshot = await load(manifest);
    return (app) => applySnapshot(app, snapshot);
  }

  /** Serves a build kept in memory. Open pages reload when the server restarts. */
  async listen<State>(
    importApp: () => Promise<{ app: App<State> }>,
    options: { port?: number; hostname?: string } = {},
  ): Promise<void> {
    const snapshot = await load(await collect(this.#root, this.#options));
    const { app } = await importApp();
    applySnapshot(app, { ...snapshot, liveReload: true });
    const handler = app.handler();
    Deno.serve(
      options,
      (request, info) => request.url.endsWith(RELOAD_PATH) ? aliveStream() : handler(request, info),
    );
  }
}

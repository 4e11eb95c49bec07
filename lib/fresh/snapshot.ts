import type { Middleware } from "./context.ts";
import type { Handlers, Page } from "./define.ts";
import { build } from "./build_id.ts";

export interface RouteModule {
  handler?: Handlers<unknown, unknown>;
  default?: Page<unknown, unknown> | Middleware<unknown> | Middleware<unknown>[];
}

export interface StaticFile {
  etag: string;
  /** Its path on disk, or its bytes in a build that is kept in memory. */
  content: string | URL | Uint8Array<ArrayBuffer>;
}

export interface Chunk {
  url: string;
  /** What it imports at once, so that a page can fetch them all side by side. */
  imports: string[];
}

/** All that a build gives an app. */
export interface Snapshot {
  buildId: string;
  /** `path` is relative to the routes folder, without its extension. */
  routes: { path: string; module: RouteModule }[];
  islands: { chunk: Chunk; module: Record<string, unknown> }[];
  boot: Chunk;
  files: Map<string, StaticFile>;
  liveReload?: boolean;
}

/** Holds the snapshot of each app, and of each request's context. */
export const snapshots = new WeakMap<object, Snapshot>();

export function applySnapshot(app: object, snapshot: Snapshot): void {
  build.id = snapshot.buildId;
  snapshots.set(app, snapshot);
}

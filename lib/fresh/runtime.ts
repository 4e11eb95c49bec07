import { build, LOCK_PARAM } from "./build_id.ts";

export const IS_BROWSER: boolean = typeof document !== "undefined";

/** Ties a static file's path to this build, so that it can be cached for a year. */
export function asset(path: string): string {
  if (!path.startsWith("/") || path.startsWith("//") || path.includes("?")) return path;
  return `${path}?${LOCK_PARAM}=${build.id}`;
}

import { getMimeType } from "hono/utils/mime";
import { LOCK_PARAM } from "./build_id.ts";
import type { Middleware } from "./context.ts";
import { HttpError } from "./http_error.ts";
import { snapshots } from "./snapshot.ts";

export const SCRIPT_PREFIX = "/_fresh/js";

/** Serves the static folders and the islands' scripts. Only files that the build listed exist. */
export function staticFiles<State>(): Middleware<State> {
  return async (ctx) => {
    const { pathname, searchParams } = ctx.url;
    const snapshot = snapshots.get(ctx);
    const file = snapshot?.files.get(pathname);
    if (!snapshot || !file) return ctx.next();
    if (ctx.req.method !== "GET" && ctx.req.method !== "HEAD") throw new HttpError(405);

    const locked = pathname.startsWith(SCRIPT_PREFIX) ||
      searchParams.get(LOCK_PARAM) === snapshot.buildId;
    const headers = {
      "cache-control": locked ? "public, max-age=31536000, immutable" : "no-cache",
      "content-type": getMimeType(pathname) ?? "application/octet-stream",
      etag: `W/"${file.etag}"`,
    };
    if (ctx.req.headers.get("if-none-match") === headers.etag) {
      return new Response(null, { status: 304, headers });
    }
    const { content } = file;
    const bytes = content instanceof Uint8Array ? content : await Deno.readFile(content);
    return new Response(bytes, { headers });
  };
}

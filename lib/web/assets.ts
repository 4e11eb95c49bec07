import type { Middleware } from "fresh";
import type { State } from "./define.ts";

/** Files that CSS or stored questions point at, and that so cannot go through `asset()`. */
const LASTING = /^\/(fonts|media)\//;
const LASTING_SECONDS = 30 * 24 * 60 * 60;

/** The bytes that a `Range` header asks for; `null` to send them all. */
function rangeIn(header: string | null, size: number): { start: number; end: number } | null {
  const [, from, to] = header?.match(/^bytes=(\d*)-(\d*)$/) ?? [];
  if (from) return { start: Number(from), end: Math.min(to ? Number(to) : size, size - 1) };
  return to ? { start: Math.max(0, size - Number(to)), end: size - 1 } : null;
}

/** A clip, or the part of it that a `Range` header asks for, without which Safari plays none. */
export function clipResponse(
  bytes: Uint8Array<ArrayBuffer>,
  asked: string | null,
  headers: Headers,
): Response {
  headers.set("accept-ranges", "bytes");
  const range = rangeIn(asked, bytes.length);
  if (!range) return new Response(bytes, { headers });
  if (range.start > range.end) {
    return new Response(null, {
      status: 416,
      headers: { "content-range": `bytes */${bytes.length}` },
    });
  }
  headers.set("content-range", `bytes ${range.start}-${range.end}/${bytes.length}`);
  return new Response(bytes.subarray(range.start, range.end + 1), { status: 206, headers });
}

/** Caches fonts and media, and serves parts of clips. */
export const lastingAssets: Middleware<State> = async (ctx) => {
  if (!LASTING.test(ctx.url.pathname)) return ctx.next();
  const asked = ctx.req.headers.get("range");
  const response = await ctx.next();
  const { headers } = response;
  if (response.status !== 200) return response;
  headers.set("cache-control", `public, max-age=${LASTING_SECONDS}`);
  if (!/^(audio|video)\//.test(headers.get("content-type") ?? "")) return response;
  return clipResponse(new Uint8Array(await response.arrayBuffer()), asked, headers);
};

import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Middleware } from "fresh";
import { isUpgrade, type State } from "./define.ts";

type Bytes = Uint8Array<ArrayBuffer>;

const COMPRESSIBLE = /^(text\/|application\/(json|javascript)|image\/svg)/;
const LEAST_BYTES = 500;

function compress(bytes: Bytes, encoding: string, thorough: boolean): Bytes {
  const params = { [constants.BROTLI_PARAM_QUALITY]: thorough ? 10 : 4 };
  return new Uint8Array(
    encoding === "br"
      ? brotliCompressSync(bytes, { params })
      : gzipSync(bytes, { level: thorough ? 9 : 5 }),
  );
}

/** Compresses text. A static file, known by its ETag, is compressed hard and only once. */
export function compression(): Middleware<State> {
  const compressedFiles = new Map<string, Bytes>();
  return async (ctx) => {
    if (isUpgrade(ctx.req)) return ctx.next();
    const response = await ctx.next();
    const { headers, status } = response;
    // Reading `response.body` would turn the text into a stream, which is far slower to send.
    if (status === 304 || !COMPRESSIBLE.test(headers.get("content-type") ?? "")) return response;
    headers.append("vary", "accept-encoding");
    // Browsers offer Brotli only over HTTPS and on localhost.
    const accepted = ctx.req.headers.get("accept-encoding")?.split(/\s*,\s*/) ?? [];
    const encoding = ["br", "gzip"].find((name) => accepted.includes(name));
    if (!encoding) return response;

    const bytes = new Uint8Array(await response.arrayBuffer());
    if (bytes.length < LEAST_BYTES) return new Response(bytes, { status, headers });
    const etag = headers.get("etag");
    const body = compressedFiles.get(encoding + etag) ?? compress(bytes, encoding, etag !== null);
    if (etag !== null) compressedFiles.set(encoding + etag, body);
    headers.set("content-encoding", encoding);
    headers.delete("content-length");
    return new Response(body, { status, headers });
  };
}

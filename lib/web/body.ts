import { HttpError } from "fresh";
import { parseJson } from "@/lib/platform/json.ts";

export const MAX_BODY_BYTES = 32 * 1024;

/** Reads a body, and throws a 413 as soon as it passes `maxBytes`. */
export async function readBytes(
  request: Request,
  maxBytes: number,
): Promise<Uint8Array<ArrayBuffer>> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw new HttpError(413);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new HttpError(413);
    chunks.push(chunk);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function readText(request: Request): Promise<string> {
  return new TextDecoder().decode(await readBytes(request, MAX_BODY_BYTES));
}

const formTexts = new WeakMap<Request, string>();

/** Can be called again, so a middleware and its handler see the same form. */
export async function readForm(request: Request): Promise<URLSearchParams> {
  if (!formTexts.has(request)) formTexts.set(request, await readText(request));
  return new URLSearchParams(formTexts.get(request));
}

/** `undefined` for a body that is not JSON. */
export async function readJson(request: Request): Promise<unknown> {
  return parseJson(await readText(request));
}

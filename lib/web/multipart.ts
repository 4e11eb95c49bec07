import { Buffer } from "node:buffer";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { HttpError } from "fresh";

/** Past this, a request is not worth reading to its end for the sake of its other fields. */
const MAX_REQUEST_BYTES = 200 * 1024 * 1024;
const LIMITS = { fields: 100, fieldSize: 32 * 1024, parts: 110 };

export interface SentFile {
  name: string;
  /** Cut one byte past the limit, so that a file too large still shows as such. */
  bytes: Uint8Array;
}

export interface Multipart {
  fields: URLSearchParams;
  /** By field. A file input left empty gives none. */
  files: Map<string, SentFile>;
}

async function* bounded(request: Request): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of request.body ?? []) {
    if ((size += chunk.length) > MAX_REQUEST_BYTES) throw new HttpError(413);
    yield Buffer.from(chunk);
  }
}

/** Reads a form with files. One too large is cut short, so that what was typed is not lost. */
export async function readMultipart(
  request: Request,
  most: { files: number; fileBytes: number },
): Promise<Multipart> {
  if (Number(request.headers.get("content-length")) > MAX_REQUEST_BYTES) throw new HttpError(413);
  const form: Multipart = { fields: new URLSearchParams(), files: new Map() };
  try {
    const parser = new Busboy({
      headers: { "content-type": request.headers.get("content-type") ?? "" },
      limits: { ...LIMITS, files: most.files, fileSize: most.fileBytes + 1 },
    });
    parser.on("field", (field, value) => form.fields.append(field, value));
    parser.on("file", (field, stream, name) => {
      const chunks: Uint8Array[] = [];
      stream.on("data", (chunk) => chunks.push(chunk));
      stream.on("error", (error) => parser.destroy(error));
      stream.on("end", () => {
        const bytes = Buffer.concat(chunks);
        if (name || bytes.length > 0) form.files.set(field, { name: name ?? "", bytes });
      });
    });
    await pipeline(Readable.from(bounded(request)), parser);
  } catch (error) {
    throw error instanceof HttpError ? error : new HttpError(400);
  }
  return form;
}

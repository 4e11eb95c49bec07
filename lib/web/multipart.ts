import { Buffer } from "node:buffer";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { HttpError } from "fresh";
import { refuse } from "@/lib/i18n/refusal.ts";
import { bodyChunks } from "./body.ts";
import { Refused } from "./problems.ts";

/** Past this, a request is not worth reading to its end for the sake of its other fields. */
const MAX_REQUEST_BYTES = 200 * 1024 * 1024;
/** Of all the forms that this process is reading. */
export const MAX_ARRIVING_BYTES = 256 * 1024 * 1024;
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

let arrivingBytes = 0;

/** Counts the bytes that may be kept, so that a form that sends little takes little room. */
async function* counted(request: Request, mostKept: number): AsyncGenerator<Uint8Array> {
  let kept = 0;
  try {
    for await (const chunk of bodyChunks(request, MAX_REQUEST_BYTES)) {
      const more = Math.min(chunk.length, mostKept - kept);
      if (arrivingBytes + more > MAX_ARRIVING_BYTES) throw new Refused(refuse("server_busy"));
      arrivingBytes += more;
      kept += more;
      yield Buffer.from(chunk);
    }
  } finally {
    arrivingBytes -= kept;
  }
}

/** Reads a form with files. One too large is cut short, so that what was typed is not lost. */
export async function readMultipart(
  request: Request,
  most: { files: number; fileBytes: number },
): Promise<Multipart> {
  const mostKept = most.files * most.fileBytes + LIMITS.fields * LIMITS.fieldSize;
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
    await pipeline(Readable.from(counted(request, mostKept)), parser);
  } catch (error) {
    throw error instanceof HttpError ? error : new HttpError(400);
  }
  return form;
}

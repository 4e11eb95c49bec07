import { Buffer } from "node:buffer";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { HttpError } from "fresh";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { sum } from "@/lib/platform/list.ts";
import { bodyChunks } from "./body.ts";
import { Refused } from "./problems.ts";

/** Past this, a request is not worth reading to its end for the sake of its other fields. */
const MAX_REQUEST_BYTES = 200 * 1024 * 1024;
/** Of all the forms that this process is reading. */
const MAX_ARRIVING_BYTES = 256 * 1024 * 1024;
/** Files leave the rest to what was typed beside them. */
export const MAX_ARRIVING_FILE_BYTES = 240 * 1024 * 1024;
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
  /** A file was dropped for want of room. The fields are whole, so the form can come back. */
  refusal?: Refusal;
}

let arrivingBytes = 0;

/** What one form holds of `arrivingBytes`. */
class Share implements Disposable {
  #bytes = 0;
  #isOver = false;

  take(bytes: number, limit: number): boolean {
    if (this.#isOver || arrivingBytes + bytes > limit) return false;
    arrivingBytes += bytes;
    this.#bytes += bytes;
    return true;
  }

  giveBack(bytes: number): void {
    if (this.#isOver) return;
    arrivingBytes -= bytes;
    this.#bytes -= bytes;
  }

  [Symbol.dispose](): void {
    this.giveBack(this.#bytes);
    this.#isOver = true;
  }
}

async function* buffersOf(request: Request): AsyncGenerator<Buffer> {
  for await (const chunk of bodyChunks(request, MAX_REQUEST_BYTES)) {
    yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
  }
}

/** Reads a form with files. One too large is cut short, so that what was typed is not lost. */
export async function readMultipart(
  request: Request,
  most: { files: number; fileBytes: number },
): Promise<Multipart> {
  const form: Multipart = { fields: new URLSearchParams(), files: new Map() };
  using share = new Share();
  try {
    const parser = new Busboy({
      headers: { "content-type": request.headers.get("content-type") ?? "" },
      limits: { ...LIMITS, files: most.files, fileSize: most.fileBytes + 1 },
    });
    parser.on("field", (field, value) => {
      if (share.take(Buffer.byteLength(field + value), MAX_ARRIVING_BYTES)) {
        form.fields.append(field, value);
      } else parser.destroy(new Refused(refuse("server_busy")));
    });
    parser.on("file", (field, stream, name) => {
      let chunks: Uint8Array[] | null = [];
      stream.on("data", (chunk: Uint8Array) => {
        if (!chunks) return;
        if (share.take(chunk.length, MAX_ARRIVING_FILE_BYTES)) return void chunks.push(chunk);
        share.giveBack(sum(chunks.map(({ length }) => length)));
        chunks = null;
        form.refusal = refuse("server_busy");
      });
      stream.on("error", (error) => parser.destroy(error));
      stream.on("end", () => {
        const bytes = chunks && Buffer.concat(chunks);
        if (bytes && (name || bytes.length > 0)) form.files.set(field, { name: name ?? "", bytes });
      });
    });
    await pipeline(Readable.from(buffersOf(request)), parser);
  } catch (error) {
    throw error instanceof HttpError ? error : new HttpError(400);
  }
  return form;
}

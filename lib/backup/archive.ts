// A backup file: MAGIC, then frames of a 4-byte length and a gzipped V8 value, then a zero length
// and the SHA-256 of all that came before. The first frame is the header, the rest hold entries.
import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { Deserializer, Serializer } from "node:v8";
import { gunzipSync, gzip } from "node:zlib";
import { z } from "zod";

const MAGIC = new TextEncoder().encode("LAMMA BACKUP 1\n");
const CHECKSUM_BYTES = 32;
/** Above 500 values of 64 KB, the most that one frame holds. */
const MOST_FRAME_BYTES = 40 * 2 ** 20;

const headerSchema = z.object({
  /** The store's format version. */
  format: z.int().positive(),
  at: z.number(),
  /** Whether every entry is from one instant. */
  isSnapshot: z.boolean(),
});
const keyPart = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.bigint(),
  z.instanceof(Uint8Array),
]);
const frameSchema = z.array(z.tuple([z.array(keyPart).min(1), z.unknown(), z.boolean()]));

export type Header = z.infer<typeof headerSchema>;

export interface Entry {
  key: Deno.KvKey;
  value: unknown;
}

/** Its message says what is wrong with the file. */
export class DamagedBackup extends Error {}

function lengthBytes(length: number): Uint8Array {
  const bytes = new Uint8Array(4);
  new DataView(bytes.buffer).setUint32(0, length);
  return bytes;
}

async function* framed(value: unknown): AsyncGenerator<Uint8Array> {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  const packed = await promisify(gzip)(serializer.releaseBuffer());
  yield lengthBytes(packed.length);
  yield packed;
}

function unpacked<T>(bytes: Uint8Array, schema: z.ZodType<T>): T {
  try {
    const deserializer = new Deserializer(gunzipSync(bytes, { maxOutputLength: MOST_FRAME_BYTES }));
    deserializer.readHeader();
    return schema.parse(deserializer.readValue());
  } catch {
    throw new DamagedBackup("a part of it cannot be read");
  }
}

/** The bytes of a backup, a frame for each page. */
export async function* writeArchive(
  header: Header,
  pages: AsyncIterable<Entry[]>,
): AsyncGenerator<Uint8Array> {
  async function* body(): AsyncGenerator<Uint8Array> {
    yield MAGIC;
    yield* framed(header);
    for await (const page of pages) {
      yield* framed(
        page.map(({ key, value }) =>
          value instanceof Deno.KvU64 ? [key, value.value, true] : [key, value, false]
        ),
      );
    }
    yield lengthBytes(0);
  }
  const hash = createHash("sha256");
  for await (const bytes of body()) {
    hash.update(bytes);
    yield bytes;
  }
  yield hash.digest();
}

/** Reads a backup through once, and throws `DamagedBackup` at the first thing wrong. */
export class ArchiveReader {
  #hash = createHash("sha256");
  bytesRead = 0;

  constructor(private file: Pick<Deno.FsFile, "read">) {}

  async header(): Promise<Header> {
    const start = await this.#take(MAGIC.length).catch(() => null);
    if (!start?.every((byte, n) => byte === MAGIC[n])) {
      throw new DamagedBackup("it is not a Lamma backup, or is one from a later version");
    }
    return unpacked(await this.#frame(), headerSchema);
  }

  /** Call it after `header`. The checksum is checked after the last page. */
  async *pages(): AsyncGenerator<Entry[]> {
    for (let frame = await this.#frame(); frame.length > 0; frame = await this.#frame()) {
      yield unpacked(frame, frameSchema).map(([key, value, isCounter]) => ({
        key,
        value: isCounter && typeof value === "bigint" ? new Deno.KvU64(value) : value,
      }));
    }
    const expected = this.#hash.copy().digest();
    if (!expected.equals(await this.#take(CHECKSUM_BYTES))) {
      throw new DamagedBackup("its checksum does not match");
    }
    if (await this.file.read(new Uint8Array(1))) throw new DamagedBackup("it goes on past its end");
  }

  async #frame(): Promise<Uint8Array> {
    const length = new DataView((await this.#take(4)).buffer).getUint32(0);
    if (length > MOST_FRAME_BYTES) throw new DamagedBackup("a part of it cannot be read");
    return this.#take(length);
  }

  async #take(length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(length);
    for (let filled = 0; filled < length;) {
      const count = await this.file.read(bytes.subarray(filled));
      if (count === null) throw new DamagedBackup("it is cut short");
      filled += count;
    }
    this.#hash.update(bytes);
    this.bytesRead += length;
    return bytes;
  }
}

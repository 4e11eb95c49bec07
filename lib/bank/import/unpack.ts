import { Unzip, UnzipInflate, type Unzipped, unzipSync } from "fflate";
import { MAX_UNPACKED_BYTES } from "./limits.ts";

/** Deflate expands at most about a thousandfold, so one slice gives at most 16 MB. */
const SLICE_BYTES = 16_000;

function isXml(name: string): boolean {
  return /\.(xml|rels)$/i.test(name);
}

function declaredSize(zip: Uint8Array): number {
  let size = 0;
  unzipSync(zip, {
    filter({ name, originalSize }): boolean {
      if (isXml(name)) size += originalSize;
      return false;
    },
  });
  return size;
}

/** Counts what really comes out, and stops past the limit: an archive can misstate its sizes. */
function realSize(zip: Uint8Array): number {
  let size = 0;
  const unzip = new Unzip((file) => {
    file.ondata = (_error, bytes) => size += bytes?.length ?? 0;
    if (isXml(file.name)) file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length && size <= MAX_UNPACKED_BYTES; at += SLICE_BYTES) {
    unzip.push(zip.subarray(at, at + SLICE_BYTES));
  }
  return size;
}

/** A workbook's XML parts, or `null` if they are too large. Throws for a damaged archive. */
export function unpack(zip: Uint8Array): Unzipped | null {
  if (declaredSize(zip) > MAX_UNPACKED_BYTES || realSize(zip) > MAX_UNPACKED_BYTES) return null;
  return unzipSync(zip, { filter: ({ name }) => isXml(name) });
}

import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import type { Bytes } from "@/lib/platform/remote.ts";

function pngChunk(type: string, data: Uint8Array): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A grey gradient. It is stored unpacked, so its size in bytes is about its area. */
export function png(width = 320, height = 240): Bytes {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const row = Buffer.from([0, ...Array.from({ length: width }, (_, x) => 60 + 160 * x / width)]);
  return new Uint8Array(Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    pngChunk("IHDR", header),
    pngChunk("IDAT", deflateSync(Buffer.concat(Array(height).fill(row)), { level: 0 })),
    pngChunk("IEND", Buffer.alloc(0)),
  ]));
}

/** Silence, in frames of 24 ms at 32 kbit/s and 48 kHz. */
export function mp3(seconds: number): Bytes {
  const frame = Buffer.concat([Buffer.from("fffb14c0", "hex"), Buffer.alloc(92)]);
  return new Uint8Array(Buffer.concat(Array(Math.round(seconds / 0.024)).fill(frame)));
}

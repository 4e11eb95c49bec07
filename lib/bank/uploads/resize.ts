import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { inWorker } from "@/lib/platform/worker.ts";
import { MAX_JPEG_MEGAPIXELS, MAX_MEGAPIXELS, MAX_PICTURE_MEGABYTES } from "./limits.ts";

const DEADLINE_MS = 60 * SECOND;

/** How each format starts, in hexadecimal. */
const SIGNATURES = [
  ["JPEG", /^ffd8ff/],
  ["PNG", /^89504e470d0a1a0a/],
  ["GIF", /^474946383[79]61/],
  ["WEBP", /^52494646.{8}57454250/],
  ["AVIF", /^.{8}6674797061766966/],
  ["HEIC", /^.{8}66747970(68656963|68656978|6d696631)/],
] as const;

export interface ResizeOrder {
  bytes: Uint8Array;
  format: typeof SIGNATURES[number][0];
  megapixels: number;
}

export type Resized = Uint8Array | "too_large" | "unreadable";

/** A picture, known by its content, as upright WebP of at most 1,024 px with no metadata. */
export async function resizePicture(bytes: Uint8Array): Promise<Uint8Array | Refusal> {
  const start = [...bytes.subarray(0, 12)].map((byte) => byte.toString(16).padStart(2, "0"));
  const [format] = SIGNATURES.find(([, signature]) => signature.test(start.join(""))) ?? [];
  if (!format) return refuse("bad_picture");
  const megapixels = format === "JPEG" ? MAX_JPEG_MEGAPIXELS : MAX_MEGAPIXELS;
  const tooLarge = refuse("picture_too_large", { megabytes: MAX_PICTURE_MEGABYTES, megapixels });
  if (bytes.length > MAX_PICTURE_MEGABYTES * 2 ** 20) return tooLarge;
  const order: ResizeOrder = { bytes, format, megapixels };
  const job = import.meta.resolve("./resize_job.ts");
  const resized = await inWorker<Resized>(job, order, DEADLINE_MS);
  if (resized instanceof Uint8Array) return resized;
  return resized === "unreadable" ? refuse("bad_picture") : tooLarge;
}

import { fileTypeFromBuffer } from "file-type";
import { MEGABYTE } from "@/lib/bank/import/limits.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { BUSY, uploadInWorker } from "@/lib/platform/worker.ts";
import { MAX_JPEG_MEGAPIXELS, MAX_MEGAPIXELS, MAX_PICTURE_MEGABYTES } from "./limits.ts";

const DEADLINE_MS = 60 * SECOND;

/** ImageMagick's names for the kinds of picture that we take. */
const FORMATS = [
  ["image/jpeg", "JPEG"],
  ["image/png", "PNG"],
  ["image/apng", "PNG"],
  ["image/gif", "GIF"],
  ["image/webp", "WEBP"],
  ["image/avif", "AVIF"],
  ["image/heic", "HEIC"],
  ["image/heif", "HEIC"],
] as const;

export interface ResizeOrder {
  bytes: Uint8Array;
  format: typeof FORMATS[number][1];
  megapixels: number;
  /** Crops it to a square of this side. */
  square?: number;
}

export type Resized = Uint8Array | "too_large" | "unreadable";

/** A picture, known by its content, as upright WebP of at most 1,024 px with no metadata. */
export async function resizePicture(
  bytes: Uint8Array,
  square?: number,
): Promise<Uint8Array | Refusal> {
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  const [, format] = FORMATS.find(([mime]) => mime === type?.mime) ?? [];
  if (!format) return refuse("bad_picture");
  const megapixels = format === "JPEG" ? MAX_JPEG_MEGAPIXELS : MAX_MEGAPIXELS;
  const tooLarge = refuse("picture_too_large", { megabytes: MAX_PICTURE_MEGABYTES, megapixels });
  if (bytes.length > MAX_PICTURE_MEGABYTES * MEGABYTE) return tooLarge;
  const order: ResizeOrder = { bytes, format, megapixels, square };
  const job = import.meta.resolve("./resize_job.ts");
  const resized = await uploadInWorker<Resized>(job, order, DEADLINE_MS);
  if (resized === BUSY) return refuse("server_busy");
  if (resized instanceof Uint8Array) return resized;
  return resized === "unreadable" ? refuse("bad_picture") : tooLarge;
}

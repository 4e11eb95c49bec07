import {
  ColorSpace,
  Gravity,
  ImageMagick,
  type IMagickImage,
  initializeImageMagick,
  MagickError,
  MagickFormat,
  MagickGeometry,
  MagickImage,
  MagickReadSettings,
} from "@imagemagick/magick-wasm";
import { serveJob } from "@/lib/platform/worker.ts";
import { LONGEST_SIDE, MAX_STORED_BYTES } from "./limits.ts";
import type { Resized, ResizeOrder } from "./resize.ts";

const QUALITIES = [82, 60, 35, 10];

function sizeOf(bytes: Uint8Array, settings: MagickReadSettings): [number, number] {
  const image = MagickImage.create();
  try {
    image.ping(bytes, settings);
    return [image.width, image.height];
  } finally {
    image.dispose();
  }
}

function cropToSquare(image: IMagickImage, side: number): void {
  const shorter = Math.min(image.width, image.height);
  image.crop(shorter, shorter, Gravity.Center);
  image.resetPage();
  image.resize(side, side);
}

function resize({ bytes, format, megapixels, square }: ResizeOrder): Resized {
  // Naming the format keeps every other decoder away from the upload.
  const settings = new MagickReadSettings({ format, frameIndex: 0, frameCount: 1 });
  const [width, height] = sizeOf(bytes, settings);
  if (width * height > megapixels * 1e6) return "too_large";
  // A JPEG can be decoded at close to the size wanted, which saves most of the work.
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const wanted = [width, height].map((side) => Math.ceil(side * scale));
  settings.setDefine(MagickFormat.Jpeg, "size", wanted.join("x"));
  return ImageMagick.read(bytes, settings, (image) => {
    const bounds = new MagickGeometry(`${LONGEST_SIDE}x${LONGEST_SIDE}>`);
    image.resize(bounds);
    image.autoOrient();
    if (square) cropToSquare(image, square);
    image.colorSpace = ColorSpace.sRGB;
    // A photo's metadata can hold where it was taken, and a caption that is the answer.
    image.strip();
    for (const quality of QUALITIES) {
      image.quality = quality;
      const webp = image.write(MagickFormat.WebP, (data) => data.slice());
      if (webp.length <= MAX_STORED_BYTES) return webp;
    }
    return "too_large";
  });
}

serveJob(async (order: ResizeOrder): Promise<Resized> => {
  const wasm = new URL(import.meta.resolve("@imagemagick/magick-wasm/magick.wasm"));
  await initializeImageMagick(await Deno.readFile(wasm));
  try {
    return resize(order);
  } catch (error) {
    if (error instanceof MagickError) return "unreadable";
    throw error;
  }
});

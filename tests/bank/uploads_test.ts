import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { MagickFormat } from "@imagemagick/magick-wasm";
import { resizePicture } from "@/lib/bank/uploads/resize.ts";
import { readUpload, stageUpload } from "@/lib/bank/uploads/uploads.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { codeOf, granted, magick, picture } from "./mine_support.ts";

async function described(bytes: Uint8Array): Promise<string> {
  return (await magick()).read(
    bytes,
    ({ format, width, height }) => `${format} ${width}x${height}`,
  );
}

Deno.test("a picture shrinks to 1,024 px, and a small one is not blown up", async () => {
  const large = granted(await resizePicture(await picture(2000, 1000)));
  assert.equal(await described(large), "WEBP 1024x512");
  for (
    const format of [MagickFormat.Gif, MagickFormat.WebP, MagickFormat.Avif, MagickFormat.Jpeg]
  ) {
    const small = granted(await resizePicture(await picture(60, 40, format)));
    assert.equal(await described(small), "WEBP 60x40");
  }
});

Deno.test("a photo taken sideways is stood upright and loses its metadata", async () => {
  const jpeg = await picture(2048, 1024, MagickFormat.Jpeg);
  // An Exif segment with one tag: orientation 6, a quarter turn.
  const exif = "ffe1002245786966 0000 4d4d002a00000008 0001 011200030000000100060000 00000000";
  const segment = Buffer.from(exif.replaceAll(" ", ""), "hex");
  const upright = granted(
    await resizePicture(Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)])),
  );
  assert.equal(await described(upright), "WEBP 512x1024");
  assert.doesNotMatch(Buffer.from(upright).toString("latin1"), /exif|the answer/i);
});

Deno.test("what is not a picture, or claims too many pixels, is refused", async () => {
  const png = Buffer.from(await picture(40, 40));
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>');
  assert.equal(codeOf(await resizePicture(svg)), "bad_picture");
  assert.equal(
    codeOf(await resizePicture(png.subarray(0, png.indexOf("IDAT") + 6))),
    "bad_picture",
  );
  png.writeUInt32BE(9000, 16);
  png.writeUInt32BE(9000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  assert.equal(codeOf(await resizePicture(png)), "picture_too_large");
});

Deno.test("a picture larger than one KV value comes back whole", async () => {
  using kv = await Deno.openKv(":memory:");
  const random = seededRandom(1);
  const pixels = Buffer.from(range(500 * 500 * 3).map(() => random.int(256)));
  const noise = (await magick()).read(
    Buffer.concat([Buffer.from("P6 500 500 255\n"), pixels]),
    (image) => image.write(MagickFormat.Png, (data) => data.slice()),
  );
  const stored = await readUpload(kv, granted(await stageUpload(kv, noise)));
  assert.ok(stored && stored.length > 65_536);
  assert.equal(await described(stored), "WEBP 500x500");
});

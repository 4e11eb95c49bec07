import { fileTypeFromBuffer } from "file-type";

/** No SVG, which can hold script and the answer as text. */
const TYPES = ["image/jpeg", "image/png", "image/webp", "image/gif"];

/** The media type, judged by the content alone. `null` for anything that we do not serve. */
export async function pictureType(bytes: Uint8Array): Promise<string | null> {
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return type && TYPES.includes(type.mime) ? type.mime : null;
}

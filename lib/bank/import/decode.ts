function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // Without a mark, UTF-16 shows in the zero byte beside every space and comma.
  const zeros = [...bytes.subarray(0, 2000).entries()].filter(([, byte]) => byte === 0);
  const odd = zeros.filter(([at]) => at % 2 === 1).length;
  if (zeros.length > 3) return odd > zeros.length / 2 ? "utf-16le" : "utf-16be";

  // One damaged byte must cost one row, not turn the whole file into another encoding.
  const asUtf8 = new TextDecoder().decode(bytes);
  if (!asUtf8.includes("\ufffd")) return "utf-8";
  const sample = asUtf8.slice(0, asUtf8.indexOf("\ufffd") + 100_000);
  if (count(sample, /[\u0080-\ufffc]/g) > count(sample, /\ufffd/g)) return "utf-8";
  // Arabic words are runs of high bytes; European accents stand alone.
  return /\ufffd{3}/.test(asUtf8) ? "windows-1256" : "windows-1252";
}

/** The text of a file in any encoding that Excel or Notepad saves, with `\n` between lines. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes)
    .replace(/\r\r?\n|\r/g, "\n")
    // Text copied from a chat comes in a fence. Its lines stay, so that rows keep their numbers.
    .replace(/^```\w*$/gm, "")
    // Files joined end to end keep their marks, and old editors end with Ctrl-Z.
    .replaceAll("\ufeff", "")
    .replaceAll("\x1a", "");
}

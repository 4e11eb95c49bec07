import { MAX_FILE_BYTES } from "@/lib/bank/import/limits.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { givenPath } from "../command.ts";

/** Reads just past the limit, so that a huge file is refused without being loaded. */
export async function readStart(path: string): Promise<Uint8Array | Refusal> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    for await (
      const chunk of (await Deno.open(givenPath(path))).readable
    ) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_FILE_BYTES) break;
    }
  } catch {
    return refuse("bad_path", { path });
  }
  return await new Blob(chunks).bytes();
}

/** Terminals show the marks that isolate a quoted value as boxes. */
export function bare(message: string): string {
  return message.replace(/[\u2068\u2069\p{Cc}]/gu, "");
}

import type { ZodType } from "zod";

const CONTENT = new URL("../../content/", import.meta.url);

/** Reads a JSON Lines file under `content/`. Throws, naming the line, if one is malformed. */
export function readContent<T>(path: string, schema: ZodType<T>): T[] {
  const lines = Deno.readTextFileSync(new URL(path, CONTENT)).trimEnd().split("\n");
  return lines.flatMap((line, index) => {
    if (line === "") return [];
    const result = schema.safeParse(JSON.parse(line));
    if (result.success) return [result.data];
    throw new Error(`content/${path}:${index + 1}: ${result.error.message}`);
  });
}

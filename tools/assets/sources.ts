import { readdirSync } from "node:fs";
import { join } from "node:path";

const FOLDERS = ["routes", "islands", "components", "lib", "content", "styles", "static", "tools"];
const FILES = ["deno.json", "deno.lock", "fresh.config.ts", "games.ts", "offline.ts"];

/** Every file that a build depends on. */
export function sourceFiles(): string[] {
  const nested = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
  )
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return [...FILES, ...nested].sort();
}

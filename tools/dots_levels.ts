// Writes the levels of Connect the Dots. It is seeded, so every run writes the same file.
import { generateLevels } from "./dots/generate.ts";

const FILE = new URL("../content/mind/dots.jsonl", import.meta.url);

Deno.writeTextFileSync(
  FILE,
  generateLevels().map((level) => `${JSON.stringify(level)}\n`).join(""),
);

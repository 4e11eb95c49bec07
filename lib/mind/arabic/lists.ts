// The lists of `content/mind/arabic/`. For the server and the tools: a browser gets only levels.
import type { Trio } from "@/lib/i18n/lang.ts";

export const LISTS = new URL("../../../content/mind/arabic/", import.meta.url);

export interface Theme {
  name: Trio<string>;
  words: string[];
}

/** A word with its vowels, what it means, and a sentence that uses it. */
export type Meaning = [vowelled: string, meaning: string, example: string];

export function readList(name: string): string[] {
  const lines = Deno.readTextFileSync(new URL(`${name}.txt`, LISTS)).split(/\r?\n/);
  return lines.filter((line) => line !== "" && !line.startsWith("#"));
}

export function readThemes(): Theme[] {
  return readList("themes").map((line) => {
    const [ar = "", en = "", fa = "", words = ""] = line.split("|");
    return { name: [ar, en, fa], words: words.split(" ") };
  });
}

export function readMeanings(name: "meanings" | "classical"): Meaning[] {
  return readList(name).map((line) => {
    const [vowelled = "", meaning = "", example = ""] = line.split("|");
    return [vowelled, meaning, example];
  });
}

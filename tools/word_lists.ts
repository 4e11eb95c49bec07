// Checks the common words against hunspell-ar, and with --bonus writes the bonus list from it.
// It needs `apt install hunspell hunspell-ar`.
import { isUnfit } from "@/lib/mind/arabic/decency.ts";
import { unvowelled } from "@/lib/mind/arabic/letters.ts";
import { LISTS, readList, readMeanings, readThemes } from "@/lib/mind/arabic/lists.ts";

const DICTIONARY = "/usr/share/hunspell/ar";
const ENDINGS = ["ة", "ات", "ان", "ون", "ين"];
const VERB_ENDINGS = ["ت"];
/** Longer inflected forms are very many, and a wheel seldom spells one. */
const LONGEST_INFLECTED = 5;
const NOTICE = `# Derived from hunspell-ar (Ayaspell), copyright 2006-2008 Mohamed Kebdani.
# This file is under the Mozilla Public License 1.1, or at your choice GPL 2.0 or LGPL 2.1.
# https://www.mozilla.org/MPL/1.1/ Made by tools/word_lists.ts, which selects and inflects entries.
`;

function unknownAmong(words: string[]): Set<string> {
  // Through a file: with a long list on a pipe, each side would wait for the other to read.
  const file = Deno.makeTempFileSync();
  try {
    Deno.writeTextFileSync(file, words.join("\n"));
    const { success, stdout } = new Deno.Command("hunspell", {
      args: ["-d", DICTIONARY, "-i", "utf-8", "-l", file],
      env: { LC_ALL: "C.UTF-8" },
    }).outputSync();
    if (!success) throw new Error("hunspell failed. Is hunspell-ar installed?");
    return new Set(new TextDecoder().decode(stdout).split("\n").filter(Boolean));
  } finally {
    Deno.removeSync(file);
  }
}

/** The entries of one of the files that the dictionary was joined from. */
function entriesOf(part: string): string[] {
  const parts = Deno.readTextFileSync(`${DICTIONARY}.dic`).split(/^:{14}\r?\n/m);
  const entries = parts[parts.findIndex((text) => text.trim() === part) + 1] ?? "";
  return entries.match(/^[ء-ي]+/gm) ?? [];
}

function bonusList(): string[] {
  const [nouns, verbs] = [entriesOf("names.dic"), entriesOf("verb.huns.dic")];
  const inflected = [
    ...verbs,
    ...verbs.flatMap((verb) => verb.length === 3 ? VERB_ENDINGS.map((end) => verb + end) : []),
    ...nouns.flatMap((noun) => ENDINGS.map((ending) => noun + ending)),
  ].filter((word) => word.length <= LONGEST_INFLECTED);
  const words = [...new Set([...nouns, ...entriesOf("tools.dic"), ...inflected])]
    .filter((word) => /^[ء-غف-ي]{3,7}$/.test(word) && !isUnfit(word));
  const unknown = unknownAmong(words);
  return words.filter((word) => !unknown.has(word)).sort();
}

if (Deno.args.includes("--bonus")) {
  const words = bonusList();
  Deno.writeTextFileSync(new URL("bonus.txt", LISTS), `${NOTICE}${words.join("\n")}\n`);
  console.log(`bonus: ${words.length} words`);
}

const lists = {
  common: readList("common"),
  themes: readThemes().flatMap(({ words }) => words),
  classical: readMeanings("classical").map(([word]) => unvowelled(word)),
};
for (const [name, words] of Object.entries(lists)) {
  const unknown = unknownAmong(words);
  console.log(`${name}: ${words.length} words, ${unknown.size} unknown`, ...unknown);
  // The dictionary lacks some modern and some rare words, so the other lists are only reported.
  if (name === "common" && unknown.size > 0) Deno.exitCode = 1;
}

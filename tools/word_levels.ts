// Makes the levels of the word games from the lists in content/mind/arabic/.
import { readList, readThemes } from "@/lib/mind/arabic/lists.ts";
import { composeIssue } from "@/lib/mind/paper/edition.ts";
import { PRINTED_ISSUES } from "@/lib/mind/paper/progress.ts";
import { range } from "@/lib/platform/list.ts";
import { wordBoards } from "./mind/word_boards.ts";
import { wordSearches } from "./mind/word_searches.ts";

const SEED = 2026;

const MAKERS: Record<string, () => unknown[]> = {
  words: () => wordBoards(SEED),
  search: () => wordSearches(SEED),
  paper(): unknown[] {
    const [sayings, themes] = [readList("sayings"), readThemes()];
    return range(PRINTED_ISSUES).map((n) => composeIssue(n + 1, sayings, themes));
  },
};

for (const game of Deno.args.length > 0 ? Deno.args : Object.keys(MAKERS)) {
  const levels = MAKERS[game]?.();
  if (!levels) {
    console.error(`Usage: word_levels.ts [${Object.keys(MAKERS).join("] [")}]`);
    Deno.exit(2);
  }
  const path = new URL(`../content/mind/${game}.jsonl`, import.meta.url);
  Deno.writeTextFileSync(path, levels.map((level) => `${JSON.stringify(level)}\n`).join(""));
  console.log(`${game}: ${levels.length} levels`);
}

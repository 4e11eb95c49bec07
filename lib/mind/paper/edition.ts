// Which saying and theme each issue has. The tool prints the first issues with it.
import { at } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import type { Theme } from "../arabic/lists.ts";
import { composePaper, type Paper } from "./compose.ts";

/** No saying returns until all have been used; each round then has a new order and new grids. */
export function composeIssue(issue: number, sayings: string[], themes: Theme[]): Paper {
  const round = Math.floor((issue - 1) / sayings.length);
  const saying = at(seededRandom(round).shuffle(sayings), (issue - 1) % sayings.length);
  const inTurn = seededRandom(round).shuffle(themes);
  const first = issue % themes.length;
  return composePaper(saying, [...inTurn.slice(first), ...inTurn.slice(0, first)], issue);
}

import type { VNode } from "preact";
import { classes } from "@/components/ui/classes.ts";
import type { WordsKey } from "@/content/i18n/mind_words.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { placeOf } from "@/lib/mind/arabic/grid.ts";
import {
  cellsOf,
  type Entry,
  fullEntries,
  GAP,
  gridOf,
  type Marks,
  shownCells,
  type WordBoard,
} from "@/lib/mind/words/rules.ts";

interface Props {
  board: WordBoard;
  marks: Marks;
  /** The entry to draw the eye to. */
  lit?: Entry;
  t: Translate<WordsKey>;
  onClue(entry: Entry): void;
}

export function Crossword({ board, marks, lit, t, onClue }: Props): VNode {
  const { letters, columns } = gridOf(board);
  const shown = shownCells(board, marks);
  const full = fullEntries(board, marks);
  const holds = (entry: Entry, cell: number): boolean => cellsOf(board, entry).includes(cell);
  const spoken = (entry: Entry): string =>
    cellsOf(board, entry).map((cell) => shown.has(cell) ? letters[cell] : t("blank")).join(" ");
  return (
    <div class="crossword-room">
      <div
        class="crossword"
        lang="ar"
        dir="rtl"
        aria-hidden="true"
        style={`--rows:${board.rows};--columns:${columns}`}
      >
        {[...letters].map((letter, cell) => {
          if (letter === GAP) return null;
          const [row, column] = placeOf(columns, cell);
          const clued = board.entries.filter((entry) => entry.clue && holds(entry, cell));
          // Where two classical words cross, a second tap gives the other's clue.
          const next = clued.find((entry) => entry !== lit) ?? clued[0];
          const fullEntry = full.find((entry) => holds(entry, cell));
          const order = fullEntry ? cellsOf(board, fullEntry).indexOf(cell) : 0;
          return (
            <span
              key={cell}
              class={classes(
                fullEntry && "is-full",
                next && "is-classical",
                clued.some((entry) => entry.cell === cell) && "has-spark",
                lit && holds(lit, cell) && "is-lit",
              )}
              style={`grid-area:${row + 1}/${column + 1};--order:${order}`}
              onClick={next && (() => onClue(next))}
            >
              {shown.has(cell) && letter}
            </span>
          );
        })}
      </div>
      <ul class="unseen" aria-label={t("board")}>
        {board.entries.map((entry) => (
          <li key={entry.word}>{full.includes(entry) ? entry.word : spoken(entry)}</li>
        ))}
      </ul>
    </div>
  );
}

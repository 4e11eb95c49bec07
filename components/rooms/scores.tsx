import type { ComponentChildren, JSX, VNode } from "preact";
import { classes } from "@/components/ui/classes.ts";
import type { ScoreRow } from "@/lib/games/ranking.ts";
import { Name } from "./phase.tsx";
import { MEDAL_ART } from "./podium.tsx";
import { useRoom } from "./screen.ts";

/** Points just won. Nothing is drawn for none. */
export function Gain({ points }: { points?: number }): VNode | null {
  const { r } = useRoom();
  return points ? <b class="gain" dir="ltr">+{r.number(points)}</b> : null;
}

function Rank({ rank, score }: ScoreRow): VNode {
  const hasMedal = score > 0 && rank <= MEDAL_ART.length;
  return (
    <b class={classes("place", hasMedal && `toned rank-${rank}`)}>{useRoom().r.number(rank)}</b>
  );
}

type Props<Row> = {
  /** Best first. */
  rows: Row[];
  /** The viewer's index among the players. */
  you?: number;
  class?: string | false;
  gainOf?(row: Row): number | undefined;
  /** Stands before the name, in place of the rank. */
  mark?(row: Row): ComponentChildren;
  /** Stands after the name. */
  note?(row: Row): ComponentChildren;
} & Pick<JSX.IntrinsicElements["ol"], "style">;

/** Every party game's table of scores. */
export function Scores<Row extends ScoreRow>(
  { rows, you, gainOf, mark, note, ...list }: Props<Row>,
): VNode {
  const { r } = useRoom();
  return (
    <ol class={classes("scores", list.class)} style={list.style} aria-label={r("scores")}>
      {rows.map((row, index) => (
        <li key={row.player} class={classes(row.player === you && "is-you")} style={`--n:${index}`}>
          {mark ? mark(row) : <Rank {...row} />}
          <span class="grow scorer">
            <Name {...row} />
            {note?.(row)}
          </span>
          <Gain points={gainOf?.(row)} />
          <b>{r.number(row.score)}</b>
        </li>
      ))}
    </ol>
  );
}

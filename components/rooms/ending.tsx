import type { ComponentChildren, VNode } from "preact";
import { classes } from "@/components/ui/classes.ts";
import type { RoomKey } from "@/content/i18n/room.ts";
import type { ScoreRow } from "@/lib/games/ranking.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { Act } from "./act.tsx";
import { NightTable } from "./night.tsx";
import { Name } from "./phase.tsx";
import { Confetti, Podium } from "./podium.tsx";
import { flairNamed, useRoom } from "./screen.ts";

interface ScoresProps {
  /** Best first. */
  rows: ScoreRow[];
  /** The viewer's index among the players. */
  you?: number;
}

export function Scores({ rows, you }: ScoresProps): VNode {
  const { r } = useRoom();
  return (
    <ol class="scores">
      {rows.map((row) => (
        <li key={row.player} class={classes(row.player === you && "is-you")}>
          <b>{r.number(row.rank)}</b>
          <span class="grow">
            <Name {...row} />
          </span>
          <b>{r.number(row.score)}</b>
        </li>
      ))}
    </ol>
  );
}

/** After a game: the host plays again or moves on, and the others are told to wait. */
export function WhatNext({ children }: { children?: ComponentChildren }): VNode {
  const { view, r } = useRoom();
  if (!view.desk) return <p class="centre muted">{r("wait_for_next")}</p>;
  return (
    <div class="actions">
      {children ?? (
        <Act action={{ type: "switch", game: view.game }} class="button big">{r("play_again")}</Act>
      )}
      <a class="button primary big" href="?menu=1" data-menu data-first>{r("next_game")}</a>
    </div>
  );
}

export function outcomeOf(rows: ScoreRow[], r: Translate<RoomKey>): string {
  const winners = rows.filter(({ rank }) => rank === 1);
  return winners.length === 1 ? r("winner", { name: winners[0]?.name ?? "" }) : r("tie");
}

/** A party game's last screen. `children` stand beside the podium, in place of the tables. */
export function Ending(
  { rows, you, children }: ScoresProps & { children?: ComponentChildren },
): VNode {
  const { view, r } = useRoom();
  const rest = rows.slice(3);
  return (
    <>
      <Confetti />
      <div class="ending">
        <div class="stack centre">
          <h2 class="headline">
            {outcomeOf(rows, r)}
          </h2>
          <Podium
            places={rows.map(({ name, rank, score, bot }) => ({
              name,
              flair: flairNamed(view, name),
              rank,
              label: r.number(score),
              botLabel: bot ? r("bot") : undefined,
            }))}
          />
          {rest.length > 0 && <Scores rows={rest} you={you} />}
        </div>
        {children ?? (view.night && view.night.gamesPlayed > 0 && <NightTable />)}
      </div>
      <WhatNext />
    </>
  );
}

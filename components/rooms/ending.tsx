import type { ComponentChildren, VNode } from "preact";
import type { RoomKey } from "@/content/i18n/room.ts";
import type { ScoreRow } from "@/lib/games/ranking.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { NightTable } from "./night.tsx";
import { Confetti, MEDAL_ART, Podium } from "./podium.tsx";
import { Scores } from "./scores.tsx";
import { flairNamed, type Narration, useRoom } from "./screen.ts";
import { WhatNext } from "./what_next.tsx";

interface Props {
  /** Best first. */
  rows: ScoreRow[];
  /** The viewer's index among the players. */
  you?: number;
  /** They stand beside the podium, in place of the night's table. */
  children?: ComponentChildren;
}

function outcomeOf(rows: ScoreRow[], r: Translate<RoomKey>): string {
  const winners = rows.filter(({ rank }) => rank === 1);
  return winners.length === 1 ? r("winner", { name: winners[0]?.name ?? "" }) : r("tie");
}

/** What a screen reader is told at the end: who won, and where the listener came. */
export function narrateEnding({ rows, you }: Props, r: Translate<RoomKey>): Narration {
  const own = rows.find(({ player }) => player === you);
  return [outcomeOf(rows, r), own && standingOf(own, r)];
}

export function standingOf(
  { rank, score }: Pick<ScoreRow, "rank" | "score">,
  r: Translate<RoomKey>,
): string {
  return `${r("your_place", { rank })}. ${r("points", { count: score })}`;
}

/** A party game's last screen. */
export function Ending({ rows, you, children }: Props): VNode {
  const { view, r } = useRoom();
  const rest = rows.slice(MEDAL_ART.length);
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

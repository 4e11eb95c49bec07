import type { VNode } from "preact";
import { Ending, outcomeOf } from "@/components/rooms/ending.tsx";
import { PhaseHead, Skip } from "@/components/rooms/phase.tsx";
import type { Narration, RoomScope, Screens } from "@/components/rooms/screen.ts";
import type { LikelyKey } from "@/content/i18n/likely.ts";
import type { LikelyView } from "@/lib/games/likely/view.ts";
import type { LikelyProps } from "./parts.ts";
import { Result } from "./result.tsx";
import { Titles } from "./titles.tsx";
import { Vote } from "./vote.tsx";

function Play({ view, t }: LikelyProps): VNode {
  const { ranking, titles = [], result, round, rounds, me } = view;
  if (ranking) {
    return (
      <Ending rows={ranking} you={me?.player}>
        {titles.length > 0 ? <Titles view={view} t={t} titles={titles} /> : undefined}
      </Ending>
    );
  }
  return (
    <>
      <PhaseHead>
        <span class="chip">{t("round", { round, rounds })}</span>
      </PhaseHead>
      {result ? <Result view={view} t={t} {...result} /> : <Vote view={view} t={t} />}
      {view.desk && (
        <div class="actions host-step">
          <Skip label={result && t("next")} />
        </div>
      )}
    </>
  );
}

function narrate({ view, t }: LikelyProps, r: RoomScope["r"]): Narration {
  const { ranking, result, question, round, rounds, me } = view;
  if (ranking) return [outcomeOf(ranking, r)];
  if (!result) return [t("round", { round, rounds }), question.text];
  const names = result.holders.map(({ name }) => name).join(", ");
  return [
    names ? `${result.title}: ${names}` : t("no_votes"),
    me && t(me.gain > 0 ? "you_scored" : "no_point"),
  ];
}

export const LIKELY_SCREENS: Screens<LikelyView, LikelyKey> = { Play, narrate };

import type { VNode } from "preact";
import { Ending } from "@/components/rooms/ending.tsx";
import { Round } from "@/components/rooms/round.tsx";
import type { Screens } from "@/components/rooms/screen.ts";
import type { LikelyKey } from "@/content/i18n/likely.ts";
import type { LikelyView } from "@/lib/games/likely/view.ts";
import { narrate } from "./narrate.ts";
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
    <Round label={t("round", { round, rounds })} isOver={!!result}>
      {result ? <Result view={view} t={t} {...result} /> : <Vote view={view} t={t} />}
    </Round>
  );
}

export const LIKELY_SCREENS: Screens<LikelyView, LikelyKey> = { Play, narrate };

import { drawScored, withNeighbours } from "@/lib/bank/windows/draw.ts";
import { at } from "@/lib/platform/list.ts";
import type { Attempt } from "@/lib/solo/attempt.ts";
import type { Mode } from "@/lib/solo/mode.ts";
import type { Journey } from "./journey.ts";
import { stageRules } from "./rules.ts";
import { type Stage, STAGES } from "./stages.ts";

/** The row that an attempt is played by. One that kept no terms began on the shipped table. */
export function playedRow({ stage }: Stage, { terms }: Attempt): Stage {
  return { ...at(STAGES, stage - 1), ...terms };
}

export function stageMode(stage: Stage): Mode<Journey> {
  return {
    ...stageRules(stage, (attempt) => playedRow(stage, attempt)),
    draw: (services, { player, lang, attempt, ...when }) =>
      drawScored(services, {
        player,
        lang,
        trail: attempt.trail,
        difficulties: withNeighbours(playedRow(stage, attempt).difficulty),
      }, when),
  };
}

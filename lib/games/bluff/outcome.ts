import { POINTS } from "./numbers.ts";
import type { BluffState, Option } from "./state.ts";

export interface Outcome extends Option {
  believers: number[];
}

export function outcomes({ options, picks }: BluffState): Outcome[] {
  return options.map((option, index) => ({
    ...option,
    believers: picks.flatMap((pick, player) => pick === index ? [player] : []),
  }));
}

/** The lies that somebody fell for, in the order of the show: the most believed comes last. */
export function believedLies(state: BluffState): Outcome[] {
  return outcomes(state)
    .filter(({ isTruth, believers }) => !isTruth && believers.length > 0)
    .sort((a, b) => a.believers.length - b.believers.length);
}

/** What the round gives each player. The authors of a merged lie each get its full points. */
export function gains(state: BluffState): number[] {
  const all = outcomes(state);
  return state.players.map((_, player) => {
    const foundTruth = all.some(({ isTruth, believers }) => isTruth && believers.includes(player));
    const fooled = all.find(({ authors }) => authors.includes(player))?.believers.length ?? 0;
    return (foundTruth ? POINTS.truth : 0) + fooled * POINTS.eachFooled;
  });
}

import { range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import { type Surprise, SURPRISE_NAMES, SURPRISES, SURPRISES_PER_CARD } from "./numbers.ts";
import type { Team } from "./state.ts";
import { addPoints, freeze, leadingOpponent } from "./teams.ts";

/** By card: its surprise, if it hides one. Every type comes at least once. */
export function scatterSurprises(cardCount: number, random: Random): (Surprise | undefined)[] {
  const count = Math.round(cardCount * SURPRISES_PER_CARD);
  return random.shuffle(
    range(cardCount).map((n) =>
      n < count ? SURPRISE_NAMES[n] ?? random.pick(SURPRISE_NAMES) : undefined
    ),
  );
}

/** Pays a right answer, with what its surprise does to the leading opponent. */
export function payRightAnswer(
  teams: Team[],
  winner: number,
  value: number,
  surprise: Surprise | undefined,
): { teams: Team[]; points: number } {
  if (!surprise) return { teams: addPoints(teams, winner, value), points: value };
  const { times, plus, costs, freezes } = SURPRISES[surprise];
  const opponent = leadingOpponent(teams, winner);
  const points = times * value + plus;
  const paid = addPoints(addPoints(teams, winner, points), opponent, -costs * value);
  return { teams: freezes ? freeze(paid, opponent) : paid, points };
}

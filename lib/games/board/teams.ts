import { at, patch, range } from "@/lib/platform/list.ts";
import type { Team } from "./state.ts";

/** No score falls below 0. */
export function addPoints(teams: Team[], team: number, points: number): Team[] {
  return patch(teams, team, { score: Math.max(0, at(teams, team).score + points) });
}

export function freeze(teams: Team[], team: number): Team[] {
  return patch(teams, team, { frozen: at(teams, team).frozen + 1 });
}

/** The other teams, in the order in which they come after `team`. */
export function teamsAfter(teams: Team[], team: number): number[] {
  return range(teams.length - 1).map((step) => (team + 1 + step) % teams.length);
}

/** The opponent with most points; of equals, the next in turn. */
export function leadingOpponent(teams: Team[], team: number): number {
  const byScore = teamsAfter(teams, team).sort((a, b) => at(teams, b).score - at(teams, a).score);
  return at(byScore, 0);
}

export function leaders(teams: Team[]): number[] {
  const best = Math.max(...teams.map(({ score }) => score));
  return teams.flatMap(({ score }, team) => score === best ? [team] : []);
}

/** Passes the turn on. A frozen team thaws by missing it. */
export function nextTurn(teams: Team[], turn: number): { teams: Team[]; turn: number } {
  const next = (turn + 1) % teams.length;
  const { frozen } = at(teams, next);
  return frozen === 0
    ? { teams, turn: next }
    : nextTurn(patch(teams, next, { frozen: frozen - 1 }), next);
}

import type { Standing } from "@/lib/games/game.ts";
import { withRanks } from "@/lib/games/ranking.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { at, sum } from "@/lib/platform/list.ts";
import { CARDS_PER_COLUMN, type Preset } from "./numbers.ts";
import type { BoardState } from "./state.ts";

export interface TeamResult {
  team: number;
  name: string;
  score: number;
  rank: number;
  /** Cards answered right, and how many of them on another team's turn. */
  right: number;
  snatched: number;
  /** The category in which it won most. */
  strongest: Trio | null;
}

/** A round as the results page shows it and the history keeps it. */
export interface RoundResult {
  preset: Preset;
  /** Best first. */
  teams: TeamResult[];
  categories: { name: Trio; art: string }[];
  cardsPlayed: number;
  cardCount: number;
  unanswered: number;
}

function teamResult({ deck, outcomes, teams }: BoardState, team: number): Omit<TeamResult, "rank"> {
  const won = outcomes.flatMap((outcome, card) =>
    outcome?.winner === team ? [{ ...outcome, card }] : []
  );
  const byColumn = deck.columns.map((_, column) =>
    sum(won.map(({ card, points }) => Math.floor(card / CARDS_PER_COLUMN) === column ? points : 0))
  );
  return {
    team,
    name: at(deck.teamNames, team),
    score: at(teams, team).score,
    right: won.length,
    snatched: won.filter(({ owner }) => owner !== team).length,
    strongest: won.length > 0
      ? at(deck.columns, byColumn.indexOf(Math.max(...byColumn))).name
      : null,
  };
}

export function resultOf(state: BoardState): RoundResult {
  const played = state.outcomes.filter((outcome) => outcome !== null);
  return {
    preset: state.rules.preset,
    teams: withRanks(
      state.teams.map((_, team) => teamResult(state, team)),
      (a, b) => b.score - a.score,
    ),
    categories: state.deck.columns.map(({ name, art }) => ({ name, art })),
    cardsPlayed: played.length,
    cardCount: state.outcomes.length,
    unanswered: played.filter(({ winner }) => winner === null).length,
  };
}

/** Every member stands where their team does. */
export function standings(state: BoardState): Standing[] | null {
  if (state.phase !== "finished") return null;
  return resultOf(state).teams.flatMap(({ team, score, rank }) =>
    state.members.flatMap((member, player) => member === team ? [{ player, score, rank }] : [])
  );
}

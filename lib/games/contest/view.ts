import type { GameView, Viewer } from "@/lib/games/game.ts";
import { type ScoreRow, scoreRows } from "@/lib/games/ranking.ts";
import { isRightAtOnce, type ShownStep, showStep } from "@/lib/games/steps/step.ts";
import { type ContestState, hasAnswered, mayRetry, POINTS, stepFor, turnOf } from "./state.ts";

export interface Lane extends ScoreRow {
  art?: string;
  answered: boolean;
  /** At a reveal: won this round's points. */
  scored: boolean;
}

export interface ContestView extends GameView {
  round: number;
  rounds: number;
  /** The score of someone who was right in every round. */
  mostPoints: number;
  /** In the order of the seats. No question is here, so the shared screen suits every age. */
  lanes: Lane[];
  me: { score: number; answered: boolean; step?: ShownStep } | null;
}

export function hasScored(state: ContestState, player: number): boolean {
  const step = stepFor(state, player);
  return step !== undefined && isRightAtOnce(step, turnOf(state, player));
}

export function views(state: ContestState): (viewer: Viewer) => ContestView {
  const { phase, round, rounds, players, scores } = state;
  const lanes = scoreRows(players, scores).sort((a, b) => a.player - b.player).map((row) => ({
    ...row,
    art: players[row.player]?.art,
    answered: hasAnswered(state, row.player),
    scored: phase === "reveal" && hasScored(state, row.player),
  }));
  const own = (player: number): ContestView["me"] => {
    const step = phase === "finished" ? undefined : stepFor(state, player);
    const answered = hasAnswered(state, player);
    const revealed = phase === "reveal" || (answered && mayRetry(players[player]));
    return {
      score: scores[player] ?? 0,
      answered,
      step: step && showStep(step, turnOf(state, player), revealed),
    };
  };
  return ({ player }) => ({
    round,
    rounds,
    mostPoints: rounds * POINTS,
    lanes,
    me: player === null ? null : own(player),
  });
}

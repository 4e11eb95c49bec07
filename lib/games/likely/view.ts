import type { GameView, Viewer } from "@/lib/games/game.ts";
import { type ScoreRow, scoreRows } from "@/lib/games/ranking.ts";
import { type Called, type Person, personAt, rollCall } from "@/lib/games/roll_call.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import { PHASE_MS } from "./numbers.ts";
import { hasVoted, type LikelyState } from "./state.ts";
import { gainOf, voteCounts } from "./tally.ts";

export interface Title {
  title: string;
  holders: Person[];
}

export interface Counted extends Person {
  votes: number;
}

/** Others' points show only at the end: round by round, they would tell who voted for whom. */
export interface LikelyView extends GameView {
  round: number;
  rounds: number;
  question: { text: string; lang: Lang };
  /** In `vote`: the voters, who are also the candidates. */
  rollCall?: Called[];
  /** In `reveal`. `tally` has those who got a vote, most first. */
  result?: Title & { tally: Counted[] };
  /** In `finished`. */
  ranking?: ScoreRow[];
  titles?: Title[];
  me: { player: number; score: number; vote: number | null; gain: number } | null;
}

function titleOf({ deck, holders, players }: LikelyState, index: number): Title {
  return {
    title: at(deck.cards, index).title,
    holders: at(holders, index).map((player) => personAt(players, player)),
  };
}

function phaseView(state: LikelyState): Partial<LikelyView> {
  const { players } = state;
  switch (state.phase) {
    case "vote":
      return { rollCall: rollCall(players, (player) => hasVoted(state, player)) };
    case "reveal": {
      const tally = voteCounts(state)
        .flatMap((votes, player) => votes > 0 ? [{ ...personAt(players, player), votes }] : [])
        .sort((a, b) => b.votes - a.votes);
      return { result: { ...titleOf(state, state.round - 1), tally } };
    }
    case "finished":
      return {
        ranking: scoreRows(players, state.scores),
        titles: state.holders.flatMap((held, index) =>
          held.length > 0 ? [titleOf(state, index)] : []
        ),
      };
  }
}

export function likelyViews(state: LikelyState): (viewer: Viewer) => LikelyView {
  const { phase, round, deck, holders, scores, votes } = state;
  const shared = {
    round,
    rounds: deck.cards.length,
    question: { text: at(deck.cards, round - 1).text, lang: deck.lang },
    limitMs: phase === "finished" ? undefined : PHASE_MS[phase],
    ...phaseView(state),
  };
  return ({ player }) => ({
    ...shared,
    me: player === null ? null : {
      player,
      score: scores[player] ?? 0,
      vote: votes[player] ?? null,
      gain: gainOf(state, player, holders[round - 1] ?? []),
    },
  });
}

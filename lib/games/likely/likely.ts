import { z } from "zod";
import type { Actor, Game } from "@/lib/games/game.ts";
import { allHaveActed, stillIn } from "@/lib/games/players.ts";
import { scoreRows } from "@/lib/games/ranking.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { put } from "@/lib/platform/list.ts";
import { PHASE_MS, QUESTIONS, SEATS } from "./numbers.ts";
import { hasVoted, type LikelyState } from "./state.ts";
import { gainOf, mostVoted } from "./tally.ts";
import { type LikelyView, likelyViews } from "./view.ts";

const settingsSchema = z.object({
  rounds: z.int().min(QUESTIONS.min).max(QUESTIONS.max).default(QUESTIONS.usual),
});

/** A vote names its round, so a slow one cannot land on the next question. */
const actionSchema = z.object({ type: z.literal("vote"), round: z.int(), player: z.int() });

export type LikelySettings = z.infer<typeof settingsSchema>;
export type LikelyAction = z.infer<typeof actionSchema>;

type Round = Pick<LikelyState, "phase" | "round" | "endsAt" | "votes">;

function newRound(round: number, now: number): Round {
  return { phase: "vote", round, endsAt: now + PHASE_MS.vote, votes: [] };
}

function countVotes(state: LikelyState, now: number): LikelyState {
  const winners = mostVoted(state);
  return {
    ...state,
    phase: "reveal",
    endsAt: now + PHASE_MS.reveal,
    holders: [...state.holders, winners],
    scores: state.players.map((_, player) =>
      (state.scores[player] ?? 0) + gainOf(state, player, winners)
    ),
  };
}

function advance(state: LikelyState, now: number): LikelyState {
  if (state.phase === "finished") return state;
  if (state.phase === "vote") return countVotes(state, now);
  return state.round < state.deck.cards.length
    ? { ...state, ...newRound(state.round + 1, now) }
    : { ...state, phase: "finished", endsAt: null };
}

function vote(state: LikelyState, { player }: Actor, action: LikelyAction): LikelyState | Refusal {
  if (player === null) return refuse("not_playing");
  if (action.round > state.round) return refuse("wrong_phase");
  if (action.round < state.round || state.phase !== "vote") return refuse("too_late");
  if (hasVoted(state, player)) return refuse("already_done");
  if (!stillIn(state.players).includes(action.player)) return refuse("no_such_player");
  return { ...state, votes: put(state.votes, player, action.player, null) };
}

/** Those who voted for someone who has left get their vote back. */
function returnLostVotes(state: LikelyState): LikelyState {
  const isLost = (vote: number | null): boolean => vote !== null && !!state.players[vote]?.gone;
  if (state.phase !== "vote" || !state.votes.some(isLost)) return state;
  return { ...state, votes: state.votes.map((vote) => isLost(vote) ? null : vote) };
}

export const likely: Game<LikelyState, LikelyAction, LikelyView, LikelySettings> = {
  settings: settingsSchema,
  action: actionSchema,
  choices: { rounds: QUESTIONS.offered },
  takesLateArrivals: true,
  seats: () => SEATS,
  setup: ({ players, deck }, { now }) => ({
    players,
    deck,
    holders: [],
    scores: [],
    ...newRound(1, now),
  }),
  reduce(state, event, { now }): LikelyState | Refusal {
    if (event.kind === "timeout") return advance(state, now);
    const next = event.kind === "action"
      ? vote(state, event.by, event.action)
      : returnLostVotes(state);
    if (next instanceof Refusal || next.phase !== "vote") return next;
    const allIn = allHaveActed(next.players, (player) => hasVoted(next, player));
    return allIn ? countVotes(next, now) : next;
  },
  views: likelyViews,
  deadline: ({ endsAt }) => endsAt,
  standings: ({ phase, players, scores }) =>
    phase === "finished" ? scoreRows(players, scores) : null,
  botMove(state, player, random): LikelyAction | null {
    const others = stillIn(state.players).filter((other) => other !== player);
    if (state.phase !== "vote" || hasVoted(state, player) || others.length === 0) return null;
    // A bot leans to those who have a vote already, as a table does, so that titles are not all ties.
    const favoured = state.votes.filter((vote) => vote !== null).filter((vote) => vote !== player);
    return {
      type: "vote",
      round: state.round,
      player: random.pick([...others, ...favoured, ...favoured]),
    };
  },
};

// What happens without a move: time runs out, the host skips, or people come and go.
import type { Env } from "@/lib/games/game.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { PLAYERS } from "./numbers.ts";
import {
  askFrom,
  closeIfDone,
  closePhase,
  cutShort,
  deal,
  hasTooFew,
  reveal,
  withDone,
} from "./round.ts";
import { awaited, isOnOnePhone, type OutsiderState, remaining, type Round } from "./state.ts";

export function timeUp(state: OutsiderState, env: Env): OutsiderState | Refusal {
  const { phase, round, endsAt } = state;
  if (phase === "names") return refuse("bad_names", PLAYERS);
  if (phase === "topic") return deal(state, null, env);
  if (!round) return state;
  // The clock ends one turn. A skip, which comes early, ends the whole circle.
  if (phase === "questions" && endsAt !== null && env.now >= endsAt) {
    return askFrom(state, round, round.turn + 1, env);
  }
  const [holder] = isOnOnePhone(state) ? awaited(state, round) : [];
  return holder === undefined
    ? closePhase(state, round, env)
    : closeIfDone(state, withDone(round, holder), env);
}

/** Drops the votes by and for those who left. Whoever voted for one of them votes again. */
function withoutLeavers(state: OutsiderState, round: Round): Round {
  const here = remaining(state, round.circle);
  const votes = round.votes.filter(({ voter, suspect }) =>
    here.includes(voter) && here.includes(suspect)
  );
  if (votes.length === round.votes.length) return round;
  return { ...round, votes, done: votes.map(({ voter }) => voter) };
}

export function followRoster(state: OutsiderState, env: Env): OutsiderState {
  const { phase, round } = state;
  if (isOnOnePhone(state)) {
    // The controls may have passed to another phone, where an open card must not appear.
    return round?.isLooking ? { ...state, round: { ...round, isLooking: false } } : state;
  }
  if (phase === "topic") return hasTooFew(state) ? cutShort(state, env.now) : state;
  if (!round || phase === "reveal") return state;
  if (phase === "guess") return closeIfDone(state, round, env);
  if (hasTooFew(state)) return cutShort(state, env.now);
  const isSpoiled = remaining(state, round.outsiders).length === 0 ||
    remaining(state, round.circle).length < PLAYERS.min;
  if (isSpoiled) return reveal(state, { ...round, votes: [], isVoid: true }, env.now);
  if (phase !== "questions") return closeIfDone(state, withoutLeavers(state, round), env);
  const askerLeft = state.players[round.circle[round.turn] ?? -1]?.gone;
  return askerLeft ? askFrom(state, round, round.turn, env) : state;
}

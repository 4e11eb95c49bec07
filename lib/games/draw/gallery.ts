import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { put } from "@/lib/platform/list.ts";
import { GALLERY_NEEDS, POINTS } from "./numbers.ts";
import {
  activePlayers,
  type Award,
  AWARDS,
  type Drawing,
  type DrawState,
  enter,
  withPoints,
} from "./state.ts";

export interface Winners {
  drawings: Drawing[];
  votes: number;
}

/** The drawings of people who have not left, but for blank sheets. */
export function exhibits({ drawings, players, deck }: DrawState): Drawing[] {
  return drawings.filter(({ player, turn }) =>
    !players[player]?.gone && !players[player]?.bot && !deck.blanks?.includes(turn)
  );
}

/** With too few people or drawings for a vote, the game ends instead. */
export function openGallery(state: DrawState, now: number): DrawState {
  const people = state.players.filter(({ gone }, player) => !gone && state.ready[player]).length;
  const isWorthIt = people >= GALLERY_NEEDS.people &&
    exhibits(state).length >= GALLERY_NEEDS.drawings;
  return enter(state, isWorthIt ? "gallery" : "finished", now);
}

/** The vote that a player has yet to cast, if a drawing is left for them to give it to. */
export function awardDue(state: DrawState, voter: number): Award | null {
  const ballot = state.ballots[voter] ?? {};
  const hasChoice = exhibits(state).some(({ player, turn }) =>
    player !== voter && !Object.values(ballot).includes(turn)
  );
  return hasChoice ? AWARDS.find((award) => ballot[award] === undefined) ?? null : null;
}

export function vote(
  state: DrawState,
  voter: number,
  { award, turn }: { award: Award; turn: number },
): DrawState | Refusal {
  const ballot = state.ballots[voter] ?? {};
  if (ballot[award] !== undefined) return refuse("already_done");
  const drawing = exhibits(state).find((drawing) => drawing.turn === turn);
  if (!drawing || Object.values(ballot).includes(turn)) return refuse("bad_choice");
  if (drawing.player === voter) return refuse("own_choice");
  return { ...state, ballots: put(state.ballots, voter, { ...ballot, [award]: turn }, {}) };
}

export function allHaveVoted(state: DrawState): boolean {
  const voters = activePlayers(state);
  return voters.length > 0 && voters.every((voter) => awardDue(state, voter) === null);
}

/** The drawings with the most votes for an award. Ties share it. */
export function winnersOf({ drawings, ballots }: DrawState, award: Award): Winners {
  const votesFor = ({ turn }: Drawing): number =>
    ballots.filter((ballot) => ballot[award] === turn).length;
  const votes = Math.max(0, ...drawings.map(votesFor));
  return { votes, drawings: drawings.filter((d) => votes > 0 && votesFor(d) === votes) };
}

export function closeGallery(state: DrawState, now: number): DrawState {
  if (state.ballots.length === 0) return enter(state, "finished", now);
  const artists = new Set(winnersOf(state, "best").drawings.map(({ player }) => player));
  const scores = [...artists].reduce(
    (scores, artist) => withPoints(scores, artist, POINTS.bestDrawing),
    state.scores,
  );
  return enter({ ...state, scores }, "awards", now);
}

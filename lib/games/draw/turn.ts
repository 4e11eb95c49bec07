import type { Env } from "@/lib/games/game.ts";
import { isPresent, stillIn } from "@/lib/games/players.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { put, range } from "@/lib/platform/list.ts";
import { shortText } from "@/lib/text/name.ts";
import { isRude } from "@/lib/text/rude.ts";
import { openGallery } from "./gallery.ts";
import { lettersOf } from "./hint.ts";
import { GUESSES_SHOWN, MAX_GUESS_LENGTH, MAX_GUESSES, POINTS, SEATS } from "./numbers.ts";
import {
  activePlayers,
  canDraw,
  type DrawState,
  enter,
  type Guess,
  hasSolved,
  type Turn,
  withPoints,
  wordOf,
} from "./state.ts";
import { verdictOn } from "./verdict.ts";

export function guesserPoints(leftMs: number, limitMs: number): number {
  return POINTS.right + Math.ceil(POINTS.speed * Math.min(leftMs, limitMs) / limitMs);
}

/** The best guesser's points, and one more for each further guesser. */
export function drawerPoints(gains: readonly number[]): number {
  const won = gains.filter((points) => points > 0);
  return won.length === 0 ? 0 : Math.max(...won) + POINTS.furtherGuesser * (won.length - 1);
}

/**
 * Who will draw, as things stand. The absent keep their place in case they return. When everybody
 * is absent the turns go round all the same, so that a broken Wi-Fi does not end the game at once.
 */
export function comingDrawers(state: DrawState): number[] {
  const isDeserted = activePlayers(state).length === 0;
  const offersLeft = state.deck.offers.length - ((state.turn?.number ?? -1) + 1);
  return state.queue
    .filter((player) => isDeserted ? !state.players[player]?.gone : canDraw(state, player))
    .slice(0, offersLeft);
}

function botTurnsIn({ queue, players }: DrawState): number {
  return queue.filter((player) => players[player]?.bot).length;
}

export function nextTurn(state: DrawState, now: number): DrawState {
  const [drawer] = comingDrawers(state);
  if (drawer === undefined || stillIn(state.players).length < SEATS.min) {
    return openGallery({ ...state, turn: null }, now);
  }
  const turn: Turn = {
    number: (state.turn?.number ?? -1) + 1,
    drawer,
    option: 0,
    // Counted from the end, so that no two turns share one.
    ...state.players[drawer]?.bot && { sketch: botTurnsIn(state) - 1 },
    hintOrder: [],
    hints: 0,
    gains: [],
    tries: [],
    guesses: [],
  };
  const queue = state.queue.toSpliced(state.queue.indexOf(drawer), 1);
  return enter({ ...state, turn, queue }, "choose", now);
}

export function startDrawing(state: DrawState, turn: Turn, { now, random }: Env): DrawState {
  const hintOrder = random.shuffle(range(lettersOf(wordOf(state, turn).word).length));
  return enter({ ...state, turn: { ...turn, hintOrder } }, "draw", now);
}

export function reveal(state: DrawState, turn: Turn, now: number): DrawState {
  const points = drawerPoints(turn.gains);
  const drawing = { turn: turn.number, player: turn.drawer, word: wordOf(state, turn).word };
  const revealed = {
    ...state,
    scores: withPoints(state.scores, turn.drawer, points),
    turn: { ...turn, gains: put(turn.gains, turn.drawer, points, 0) },
    drawings: [...state.drawings, drawing],
  };
  return enter(revealed, "reveal", now);
}

export function guess(
  state: DrawState,
  turn: Turn,
  { player, typed }: { player: number; typed: string },
  now: number,
): DrawState | Refusal {
  if (player === turn.drawer) return refuse("not_your_turn");
  if (hasSolved(turn, player)) return refuse("already_done");
  const text = shortText(typed, MAX_GUESS_LENGTH);
  if (text === null) return refuse("bad_text", { max: MAX_GUESS_LENGTH });
  const tried = turn.tries[player] ?? 0;
  if (tried >= MAX_GUESSES) return refuse("too_fast");

  const verdict = verdictOn(text, wordOf(state, turn));
  const leftMs = (state.endsAt ?? now) - now;
  const points = verdict === "right" ? guesserPoints(leftMs, state.settings.seconds * SECOND) : 0;
  const serial = (turn.guesses.at(-1)?.serial ?? -1) + 1;
  const made: Guess = { serial, player, text, verdict, ...isRude(text) && { isRude: true } };
  return {
    ...state,
    scores: withPoints(state.scores, player, points),
    turn: {
      ...turn,
      gains: put(turn.gains, player, points, 0),
      tries: put(turn.tries, player, tried + 1, 0),
      guesses: [...turn.guesses, made].slice(-GUESSES_SHOWN),
    },
  };
}

/** Whether the drawer has left, has dropped while others wait, or has nobody left to draw for. */
export function isAbandoned(state: DrawState, { drawer }: Turn): boolean {
  const { players } = state;
  if (players[drawer]?.gone || stillIn(players).length < SEATS.min) return true;
  return !isPresent(players[drawer]) && activePlayers(state).length > 0;
}

export function allHaveSolved(state: DrawState, turn: Turn): boolean {
  // Nobody waits for bots to guess what a bot drew.
  const guessers = turn.sketch !== undefined
    ? activePlayers(state)
    : stillIn(state.players).filter((player) => player !== turn.drawer && canDraw(state, player));
  return guessers.length > 0 && guessers.every((player) => hasSolved(turn, player));
}

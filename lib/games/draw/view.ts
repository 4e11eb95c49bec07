import type { GameView, Viewer } from "@/lib/games/game.ts";
import { type ScoreRow, scoreRows } from "@/lib/games/ranking.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { awardDue, exhibits, type Winners, winnersOf } from "./gallery.ts";
import { type Hint, hintOf } from "./hint.ts";
import { HINT_SHARES } from "./numbers.ts";
import {
  activePlayers,
  type Award,
  type Ballot,
  type Drawing,
  drawsForBots,
  type DrawState,
  type Guess,
  hasSolved,
  limitMs,
  offerOf,
  sketchOf,
  type Stroke,
  type Turn,
  wordOf,
} from "./state.ts";
import { comingDrawers } from "./turn.ts";

export interface GuessView extends Omit<Guess, "text" | "isRude"> {
  /** Missing from a right guess, and from another player's close one. */
  text?: string;
}

export interface TurnView {
  number: number;
  drawer: number;
  /** This is drawing `place` of `total`, as things stand. */
  place: number;
  total: number;
  /** For the drawer, while choosing. */
  options?: string[];
  /** For the drawer, for those who have guessed it, and for all at the reveal. */
  word?: string;
  hint?: Hint;
  /** What a bot is drawing. */
  strokes?: Stroke[];
  /** Only bots are guessing, and they have not been told that the drawing is done. */
  canHurry?: true;
  gains: number[];
  guesses: GuessView[];
}

export interface DrawView extends GameView {
  me: { score: number; player: number; ready: boolean } | null;
  /** The language of the words, which need not be the viewer's. */
  wordLang: Lang;
  /** By player. */
  names: string[];
  rows: ScoreRow[];
  turn?: TurnView;
  gallery?: {
    drawings: Drawing[];
    voted: number;
    voters: number;
    /** The viewer's own votes, and the next one to cast. */
    ballot: Ballot;
    due: Award | null;
  };
  awards?: Record<Award, Winners>;
}

function guessView({ text, isRude, ...guess }: Guess, viewer: number | null): GuessView[] {
  if (isRude && guess.verdict === "wrong" && guess.player !== viewer) return [];
  const isShown = guess.verdict === "wrong" ||
    (guess.verdict === "close" && guess.player === viewer);
  return [isShown ? { ...guess, text } : guess];
}

function turnViews(state: DrawState, turn: Turn): (viewer: number | null) => TurnView {
  const { phase, drawings } = state;
  const { number, drawer, gains } = turn;
  const place = drawings.length + (phase === "reveal" ? 0 : 1);
  const canHurry = phase === "draw" && turn.hints < HINT_SHARES.length && drawsForBots(state, turn);
  const shared = {
    number,
    drawer,
    gains,
    place,
    total: place + comingDrawers(state).length,
    strokes: phase === "choose" ? undefined : sketchOf(state, turn)?.strokes,
    canHurry: canHurry || undefined,
  };
  const { word } = wordOf(state, turn);
  const hint = hintOf(word, turn);
  return (viewer) => {
    const view = { ...shared, guesses: turn.guesses.flatMap((guess) => guessView(guess, viewer)) };
    if (phase === "choose") {
      if (viewer !== drawer) return view;
      return { ...view, options: offerOf(state, turn).map(({ word }) => word) };
    }
    const knows = phase === "reveal" || viewer === drawer ||
      (viewer !== null && hasSolved(turn, viewer));
    return knows ? { ...view, word } : { ...view, hint };
  };
}

function galleryViews(state: DrawState): (viewer: number | null) => DrawView["gallery"] {
  const voters = activePlayers(state);
  const voted = voters.filter((voter) => awardDue(state, voter) === null).length;
  const shared = { drawings: exhibits(state), voted, voters: voters.length };
  return (viewer) => ({
    ...shared,
    ballot: viewer === null ? {} : state.ballots[viewer] ?? {},
    due: viewer === null ? null : awardDue(state, viewer),
  });
}

export function drawViews(state: DrawState): (viewer: Viewer) => DrawView {
  const { phase, players, scores, ready, turn } = state;
  const shared = {
    limitMs: limitMs(state),
    wordLang: state.deck.lang,
    names: players.map(({ name }) => name),
    rows: scoreRows(players, scores),
    awards: phase === "awards"
      ? { best: winnersOf(state, "best"), worst: winnersOf(state, "worst") }
      : undefined,
  };
  const turnView = turn && turnViews(state, turn);
  const galleryView = phase === "gallery" ? galleryViews(state) : null;
  return ({ player }) => ({
    ...shared,
    me: player === null ? null : { player, score: scores[player] ?? 0, ready: !!ready[player] },
    turn: turnView?.(player),
    gallery: galleryView?.(player),
  });
}

import type { GameView, Viewer } from "@/lib/games/game.ts";
import { type ScoreRow, scoreRows } from "@/lib/games/ranking.ts";
import { type Called, type Person, personAt, rollCall } from "@/lib/games/roll_call.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import { PHASE_MS } from "./numbers.ts";
import { inOneStyle } from "./one_style.ts";
import { believedLies, gains, type Outcome, outcomes } from "./outcome.ts";
import { type BluffState, factOf, hasActed } from "./state.ts";

export interface Exposed {
  text: string;
  authors: Person[];
  believers: Person[];
}

export interface RoundRow extends ScoreRow {
  lie: string | null;
  gain: number;
}

export interface BluffView extends GameView {
  round: number;
  rounds: number;
  question: { text: string; lang: Lang };
  /** In `write` and `pick`. */
  rollCall?: Called[];
  /** In `pick`. */
  options?: string[];
  /** In `reveal`: the lie on show. */
  lie?: Exposed & { step: number };
  /** In `truth`. */
  truth?: Exposed & { rows: RoundRow[] };
  /** In `finished`. */
  ranking?: ScoreRow[];
  me: {
    player: number;
    score: number;
    lie: string | null;
    /** The option that is the viewer's own lie. */
    own: number | null;
    pick: number | null;
  } | null;
}

function phaseView(state: BluffState): Partial<BluffView> {
  const { players, scores } = state;
  const people = (list: number[]): Person[] => list.map((player) => personAt(players, player));
  const expose = ({ text, authors, believers }: Outcome): Exposed => ({
    text,
    authors: people(authors),
    believers: people(believers),
  });
  const called = rollCall(players, (player) => hasActed(state, player));
  switch (state.phase) {
    case "write":
      return { rollCall: called };
    case "pick":
      return {
        rollCall: called,
        options: state.options.map(({ text }) => inOneStyle(text, state.deck.lang)),
      };
    case "reveal":
      return { lie: { ...expose(at(believedLies(state), state.exposed)), step: state.exposed } };
    case "truth": {
      const gained = gains(state);
      const rows = scoreRows(players, scores).map((row) => ({
        ...row,
        lie: state.lies[row.player] ?? null,
        gain: gained[row.player] ?? 0,
      }));
      return {
        truth: { ...expose(at(outcomes(state).filter(({ isTruth }) => isTruth), 0)), rows },
      };
    }
    case "finished":
      return { ranking: scoreRows(players, scores) };
  }
}

function ownView(state: BluffState, player: number): BluffView["me"] {
  const own = state.options.findIndex(({ authors }) => authors.includes(player));
  return {
    player,
    score: state.scores[player] ?? 0,
    lie: state.lies[player] ?? null,
    own: own < 0 ? null : own,
    pick: state.picks[player] ?? null,
  };
}

export function bluffViews(state: BluffState): (viewer: Viewer) => BluffView {
  const { phase, round, deck } = state;
  const shared = {
    round,
    rounds: deck.cards.length,
    question: { text: factOf(state).text, lang: deck.lang },
    limitMs: phase === "finished" ? undefined : PHASE_MS[phase],
    ...phaseView(state),
  };
  return ({ player }) => ({
    ...shared,
    me: player === null ? null : ownView(state, player),
    typing: phase === "write" && player !== null && !hasActed(state, player),
  });
}

import { type ShownPrompt, showPrompt, wordingFor } from "@/lib/bank/prompt.ts";
import type { GameView, Viewer } from "@/lib/games/game.ts";
import { type ScoreRow, scoreRows } from "@/lib/games/ranking.ts";
import { inLang, type Lang } from "@/lib/i18n/lang.ts";
import { at, range } from "@/lib/platform/list.ts";
import { memoByKey } from "@/lib/platform/memo.ts";
import { answerOf } from "./answers.ts";
import { OPTION_COUNT, QUESTION_MS, REVEAL_MS } from "./numbers.ts";
import { pointsOf } from "./round.ts";
import { canFinish, entrants, openCard, type QuizState } from "./state.ts";

/** How many rows of the ranking a view carries, however large the room. */
const ROWS_SHOWN = { reveal: 5, finished: 9 };

export interface ShownQuestion extends Omit<ShownPrompt, "answer"> {
  options: string[];
  category: { name: string; art: string; hue: number };
  /** At the reveal. */
  note?: string;
}

export interface RankingRow extends ScoreRow {
  /** At a reveal: what this question added. */
  gained?: number;
}

export interface Me {
  player: number;
  score: number;
  choice?: number;
  /** Arrived during this question, and enters at the next. */
  isLate?: true;
  /** After a question. */
  rank?: number;
  gained?: number;
}

export interface Fastest {
  name: string;
  bot?: boolean;
  elapsedMs: number;
}

export interface QuizView extends GameView {
  me: Me | null;
  round: number;
  /** `null` in an endless quiz. */
  rounds: number | null;
  canFinish?: true;
  question?: ShownQuestion;
  /** While the question is open: how many have answered, and how many are still awaited. */
  answered?: number;
  awaited?: number;
  correct?: number;
  /** How many chose each option. */
  spread?: number[];
  /** The first right answer, if there was one. */
  fastest?: Fastest;
  top?: RankingRow[];
}

export function ranking(state: QuizState): ScoreRow[] {
  return scoreRows(entrants(state), state.scores);
}

function questionIn(state: QuizState, wanted: Lang): ShownQuestion {
  const { prompt, category: { name, art, hue }, correct } = openCard(state);
  const lang = prompt.wordings[wanted] ? wanted : state.deck.lang;
  const { answer: revealed, ...shown } = showPrompt(prompt, lang, state.phase === "reveal");
  const { answer, wrong } = wordingFor(prompt, lang);
  return {
    ...shown,
    options: wrong.toSpliced(correct, 0, answer),
    category: { name: inLang(name, wanted), art, hue },
    note: revealed?.explanation,
  };
}

function outcomeOf(state: QuizState): Pick<QuizView, "correct" | "spread" | "fastest"> {
  const { correct } = openCard(state);
  const spread = range(OPTION_COUNT).map(() => 0);
  let fastest: Fastest | undefined;
  entrants(state).forEach(({ name, bot, gone }, player) => {
    const answer = answerOf(state.answers, player);
    if (!answer) return;
    const [option, elapsedMs] = answer;
    spread[option] = at(spread, option) + 1;
    const isFaster = elapsedMs < (fastest?.elapsedMs ?? Infinity);
    if (option === correct && isFaster && !gone) fastest = { name, bot, elapsedMs };
  });
  return { correct, spread, fastest };
}

function phasePart(state: QuizState, rows: ScoreRow[]): Partial<QuizView> {
  switch (state.phase) {
    case "question":
      return { limitMs: QUESTION_MS, answered: state.answered, awaited: state.awaited };
    case "reveal": {
      const top = rows.slice(0, ROWS_SHOWN.reveal)
        .map((row) => ({ ...row, gained: pointsOf(state, row.player) }));
      return { limitMs: REVEAL_MS, ...outcomeOf(state), top };
    }
    case "finished":
      return { top: rows.slice(0, ROWS_SHOWN.finished) };
  }
}

export function quizViews(state: QuizState): (viewer: Viewer) => QuizView {
  const { phase, round, isEndless, deck } = state;
  const rows = phase === "question" ? [] : ranking(state);
  const rankOf = new Map(rows.map(({ player, rank }) => [player, rank]));
  const part = phasePart(state, rows);
  const sharedIn = memoByKey((lang: Lang): Omit<QuizView, "me"> => ({
    round,
    rounds: isEndless ? null : deck.cards.length,
    canFinish: canFinish(state) || undefined,
    question: phase === "finished" ? undefined : questionIn(state, lang),
    ...part,
  }));
  const meAt = (player: number): Me => ({
    player,
    score: state.scores[player] ?? 0,
    choice: answerOf(state.answers, player)?.[0],
    isLate: player >= state.entered || undefined,
    rank: rankOf.get(player),
    gained: phase === "reveal" ? pointsOf(state, player) : undefined,
  });
  return ({ player, lang }) => ({ ...sharedIn(lang), me: player === null ? null : meAt(player) });
}

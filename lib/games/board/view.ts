import type { CategoryFace } from "@/lib/bank/category.ts";
import { answerOf, type ShownAnswer, type ShownPrompt, showPrompt } from "@/lib/bank/prompt.ts";
import type { GameView, Viewer } from "@/lib/games/game.ts";
import { inLang, type Lang } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import { targetsOf, twoAnswers, whyNotHelp } from "./helps.ts";
import { type Help, HELP_NAMES, HELPS, type Preset, type Surprise } from "./numbers.ts";
import { nextToAnswer } from "./question.ts";
import { resultOf, type RoundResult } from "./result.ts";
import {
  type BoardState,
  cardOf,
  categoryOf,
  type News,
  type OpenQuestion,
  teamOf,
  unopenedCards,
  type Wheel,
} from "./state.ts";

export interface Column extends Pick<CategoryFace, "art" | "hue"> {
  name: string;
}

export interface HelpView {
  help: Help;
  left: number;
  /** Whether it can be played now. */
  ready: boolean;
  /** For an aimed help that is ready. */
  targets?: number[];
}

export interface TeamView {
  name: string;
  score: number;
  frozen: boolean;
  canDouble: boolean;
  helps: HelpView[];
}

export interface QuestionView extends
  Pick<
    OpenQuestion,
    "serial" | "source" | "value" | "answering" | "contenders" | "doubledBy" | "actorPass"
  > {
  category: Column;
  /** The card's own value, which tells its level. */
  faceValue: number;
  prompt: ShownPrompt;
  surprise?: Surprise;
  next: number | null;
  /** It has left the team whose turn it is. */
  passed: boolean;
  /** Set while the clock is paused. */
  pausedMs?: number;
  aside?: Help;
  twoAnswers?: string[];
  /** For a host who is peeking, or the actor of a charade. */
  secret?: ShownAnswer;
}

export interface BoardView extends GameView {
  me: { score: number; team: number | null; player: number } | null;
  preset: Preset;
  teams: TeamView[];
  members: { player: number; name: string; team: number | null }[];
  turn: number;
  doubling: boolean;
  begun: boolean;
  columns: Column[];
  /** Column by column. `winner` is missing until the card is played. */
  cards: { value: number; winner?: number | null }[];
  /** `null` in a round without surprises. */
  surprisesLeft: number | null;
  /** The pictures of the cards left, in an order that tells nothing. */
  prefetch: string[];
  question?: QuestionView;
  wheel: Wheel | null;
  news: News | null;
  canUndo: boolean;
  result?: RoundResult;
}

function columnIn({ name, art, hue }: CategoryFace, lang: Lang): Column {
  return { name: inLang(name, lang), art, hue };
}

function teamView(state: BoardState, team: number): TeamView {
  const { open, deck } = state;
  const { score, frozen, canDouble, helps } = at(state.teams, team);
  const helpView = (help: Help): HelpView => {
    const ready = open !== null && whyNotHelp(state, open, team, help) === null;
    const targets = ready && HELPS[help].aimed ? targetsOf(state, open, team, help) : undefined;
    return { help, left: helps[help] ?? 0, ready, targets };
  };
  const stocked = HELP_NAMES.filter((help) => deck.stock[help]);
  return {
    name: at(deck.teamNames, team),
    score,
    frozen: frozen > 0,
    canDouble,
    helps: stocked.map(helpView),
  };
}

function questionView(state: BoardState, open: OpenQuestion, viewer: Viewer): QuestionView {
  const { serial, source, value, answering, contenders, doubledBy, actorPass, clock, decoy } = open;
  const { lang, isHost, player, pass } = viewer;
  const card = cardOf(state, open);
  const revealed = state.phase === "reveal";
  const mayKnow = (open.peeked && isHost && teamOf(state, player) === null) || pass === actorPass;
  return {
    serial,
    source,
    value,
    answering,
    contenders,
    doubledBy,
    actorPass,
    category: columnIn(categoryOf(state, card), lang),
    faceValue: card.value,
    prompt: showPrompt(card.prompt, lang, revealed),
    surprise: card.surprise,
    next: nextToAnswer(state, open),
    passed: open.asked.length > 1,
    pausedMs: clock?.since === null ? clock.leftMs : undefined,
    aside: open.aside?.help,
    twoAnswers: decoy && !revealed ? twoAnswers(card.prompt, decoy, lang) : undefined,
    secret: mayKnow && !revealed ? answerOf(card.prompt, lang) : undefined,
  };
}

export function views(state: BoardState): (viewer: Viewer) => BoardView {
  const { deck, outcomes, open, rules } = state;
  const unopened = unopenedCards(state);
  const pictures = unopened.flatMap(({ prompt: { media } }) => [media.picture, media.shape]);
  const shared = {
    preset: rules.preset,
    limitMs: open?.clock?.totalMs,
    teams: state.teams.map((_, team) => teamView(state, team)),
    members: state.players.flatMap(({ name, gone }, player) =>
      gone ? [] : [{ player, name, team: teamOf(state, player) }]
    ),
    turn: state.turn,
    doubling: state.doubling,
    begun: state.questionsOpened > 0,
    cards: deck.cards.map(({ value }, card) => ({ value, winner: outcomes[card]?.winner })),
    surprisesLeft: rules.mode === "surprises"
      ? unopened.filter((card) => card.surprise).length
      : null,
    prefetch: [...new Set(pictures.flatMap((picture) => picture?.src ?? []))].sort(),
    wheel: state.wheel,
    news: state.news,
    canUndo: state.past.length > 0,
    result: state.phase === "finished" ? resultOf(state) : undefined,
  };
  return (viewer) => {
    const { player, lang } = viewer;
    const team = teamOf(state, player);
    return {
      ...shared,
      me: player === null
        ? null
        : { player, team, score: team === null ? 0 : at(state.teams, team).score },
      columns: deck.columns.map((face) => columnIn(face, lang)),
      question: open ? questionView(state, open, viewer) : undefined,
    };
  };
}

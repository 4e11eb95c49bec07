// A board round from downloads. The device plays it and the server replays it, by the same code.
import type { Prompt } from "@/lib/bank/prompt.ts";
import type { BoardAction } from "@/lib/games/board/action.ts";
import { checkLineUp } from "@/lib/games/board/line_up.ts";
import {
  CARDS_PER_COLUMN,
  COLUMN_VALUES,
  type HelpCounts,
  WHEEL_VALUES,
} from "@/lib/games/board/numbers.ts";
import { boardRules } from "@/lib/games/board/rules.ts";
import type { BoardSettings } from "@/lib/games/board/settings.ts";
import { type BoardState, type Card, cardOf } from "@/lib/games/board/state.ts";
import { scatterSurprises } from "@/lib/games/board/surprises.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { at, range, runs } from "@/lib/platform/list.ts";
import { type Random, seededRandom } from "@/lib/platform/random.ts";
import { tidy } from "@/lib/text/fold.ts";
import type { CategoryPack } from "./packs.ts";

export const HOST = { player: null, isHost: true };
export const MOST_PACKS = 32;
export const MOST_EXTRAS = 40;
/** Ten times what the largest board takes, and within the size of one sync. */
export const MOST_MOVES = 3000;

/** A question, by the place of its pack in the plan and its own place in the pack. */
export type Place = [pack: number, prompt: number];

/** All that fixes a round before its first move. */
export interface RoundPlan {
  seed: number;
  settings: BoardSettings;
  stock: HelpCounts;
  /** The board's categories in order, then those that only the wheel draws on. */
  tickets: string[];
  /** For each category of the board, which of its pack's columns is played. */
  columns: number[];
  extras: Place[];
}

/** The milliseconds since the round began, and the host's action, or `null` for a time-out. */
export type LoggedMove = [at: number, action: BoardAction | null];

export interface RoundLog {
  plan: RoundPlan;
  moves: LoggedMove[];
}

export function cardPlaces({ columns }: RoundPlan): Place[] {
  return columns.flatMap((column, pack) =>
    range(CARDS_PER_COLUMN).map((row): Place => [pack, column * CARDS_PER_COLUMN + row])
  );
}

/**
 * Picks the questions that this device has shown least. The wheel draws on the other downloads;
 * with none, on the unplayed columns of the board's own categories. Two downloads can hold one
 * fact, so a column that repeats the board comes last, and the wheel never repeats it.
 */
export function planRound(
  packs: CategoryPack[],
  { settings, stock, shown }: Pick<RoundPlan, "settings" | "stock"> & { shown: string[] },
  random: Random,
): RoundPlan {
  const onBoard = new Set<string>();
  const lateness = ({ fact }: Prompt): number =>
    onBoard.has(fact) ? Infinity : shown.lastIndexOf(fact) + 1;
  const chosen = packs.filter(({ category }) => settings.categories?.includes(category.id));
  const columns = chosen.map(({ prompts }) => {
    const candidates = runs(prompts, CARDS_PER_COLUMN);
    const latest = candidates.map((run) => Math.max(...run.map(lateness)));
    const column = latest.indexOf(Math.min(...latest));
    for (const { fact } of at(candidates, column)) onBoard.add(fact);
    return column;
  });
  const others = packs.filter((pack) => !chosen.includes(pack) && pack.category.isGeneral);
  const all = [...chosen, ...random.shuffle(others)].slice(0, MOST_PACKS);
  const spare = all.flatMap(({ prompts }, pack) =>
    prompts.map((prompt, index) => ({ place: [pack, index] as Place, late: lateness(prompt) }))
  ).filter(({ place: [pack, index], late }) =>
    index % CARDS_PER_COLUMN < WHEEL_VALUES.length && late < Infinity &&
    (others.length === 0 || pack >= chosen.length)
  );
  const extras = random.shuffle(spare).sort((a, b) => a.late - b.late).slice(0, MOST_EXTRAS);
  return {
    seed: random.int(2 ** 30),
    settings,
    stock,
    tickets: all.map(({ ticket }) => ticket),
    columns,
    extras: settings.preset === "series" ? [] : extras.map(({ place }) => place),
  };
}

/** `packs` are those of the plan's tickets, in their order. */
export function beginRound(plan: RoundPlan, packs: CategoryPack[]): BoardState | Refusal {
  const { settings, seed, stock, columns, extras } = plan;
  const faces = packs.map(({ category }) => category);
  const played = faces.slice(0, columns.length);
  const refusal = checkLineUp({ ...settings, categories: played.map(({ id }) => id) });
  if (refusal) return refusal;
  const places = cardPlaces(plan);
  const isDealt = ([pack, index]: Place): boolean => !!packs[pack]?.prompts[index];
  if (!settings.teams || ![...places, ...extras].every(isDealt)) return refuse("bad_offline_play");

  const cardAt = ([pack, index]: Place): Card => ({
    value: at(COLUMN_VALUES[settings.preset], index % CARDS_PER_COLUMN),
    prompt: at(at(packs, pack).prompts, index),
  });
  const random = seededRandom(seed);
  const hasSurprises = settings.preset === "classic" && settings.mode === "surprises";
  const surprises = hasSurprises ? scatterSurprises(places.length, random) : [];
  const deck = {
    teamNames: settings.teams.map(tidy),
    columns: played,
    outside: faces.slice(columns.length),
    cards: places.map((place, card) => ({ ...cardAt(place), surprise: surprises[card] })),
    extras: extras.map(cardAt),
    stock,
  };
  return boardRules.setup({ players: [], settings, deck }, { now: 0, random });
}

/** Each move has its own stream of chance, so that a reload cannot spin the wheel again. */
export function makeMove(
  state: BoardState,
  { seed }: RoundPlan,
  [now, action]: LoggedMove,
  nth: number,
): BoardState | Refusal {
  const env = { now, random: seededRandom(seed + nth + 1) };
  if (action) return boardRules.reduce(state, { kind: "action", by: HOST, action }, env);
  const isDue = now >= (boardRules.deadline(state) ?? Infinity);
  return isDue ? boardRules.reduce(state, { kind: "timeout" }, env) : refuse("wrong_phase");
}

/** Where a log leads, and every question that was opened on the way, undone or not. */
export function replayRound(
  { plan, moves }: RoundLog,
  packs: CategoryPack[],
): { state: BoardState; opened: Prompt[] } | Refusal {
  let state = beginRound(plan, packs);
  const opened = new Set<Prompt>();
  for (const [nth, move] of moves.entries()) {
    if (state instanceof Refusal) return state;
    if (move[0] < (moves[nth - 1]?.[0] ?? 0)) return refuse("bad_offline_play");
    state = makeMove(state, plan, move, nth);
    if (!(state instanceof Refusal) && state.open) opened.add(cardOf(state, state.open).prompt);
  }
  return state instanceof Refusal ? state : { state, opened: [...opened] };
}

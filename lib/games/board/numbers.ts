// The board's numbers, all in one place. Screens import this, so it depends on nothing.

export const TEAMS = { classic: { min: 2, max: 6 }, series: { min: 2, max: 4 } } as const;
export type Preset = keyof typeof TEAMS;

export const COLUMN_VALUES = {
  classic: [100, 200, 300, 400, 500, 600],
  series: [200, 200, 400, 400, 600, 600],
} as const;
export const CARDS_PER_COLUMN = 6;

/** 0 plays without a timer. */
export const QUESTION_SECONDS = { classic: [60, 80, 120], series: [30, 60, 90, 0] } as const;
export const PASS_SECONDS = [30, 60, 80] as const;
export const ASIDE_SECONDS = 30;

export function categoryRange(preset: Preset, teams: number): { min: number; max: number } {
  return preset === "series" ? { min: 1, max: 6 } : { min: 3 * teams, max: 4 * teams };
}

export const HOST_CARDS = { bonus: 50, yellow: -100, red: -300, plus: 100, minus: -100 } as const;
export type HostCard = keyof typeof HOST_CARDS;
export const HOST_CARDS_OF: Record<Preset, readonly HostCard[]> = {
  classic: ["bonus", "yellow", "red"],
  series: ["plus", "minus"],
};

/** On a right answer the team gets `times` × the card + `plus`; the opponent loses `costs` × it. */
export const SURPRISES = {
  trap: { times: 2, plus: 0, costs: 1, freezes: false },
  pit: { times: 1, plus: 0, costs: 0.5, freezes: false },
  bomb: { times: 1, plus: 0, costs: 1, freezes: false },
  freeze: { times: 1, plus: 0, costs: 0, freezes: true },
  treasure: { times: 1, plus: 500, costs: 0, freezes: false },
  double: { times: 2, plus: 0, costs: 0, freezes: false },
  quadruple: { times: 4, plus: 0, costs: 0, freezes: false },
} as const;
export type Surprise = keyof typeof SURPRISES;
export const SURPRISE_NAMES = Object.keys(SURPRISES) as Surprise[];
export const SURPRISES_PER_CARD = 10 / 36;

export const WHEEL_MARK = 1500;
export const WHEEL_MULTIPLIERS = [1, 2, 3] as const;
export const WHEEL_VALUES = [100, 200, 300, 400, 500] as const;

/** `free` copies come with every round; `most` more can be bought, at `price` each. */
export const HELPS = {
  two_answers: { free: 1, price: 10, most: 3, aimed: false },
  call: { free: 1, price: 15, most: 3, aimed: false },
  steal_turn: { free: 1, price: 25, most: 3, aimed: false },
  search: { free: 0, price: 20, most: 3, aimed: false },
  freeze: { free: 0, price: 30, most: 3, aimed: true },
  block: { free: 0, price: 30, most: 3, aimed: true },
  cut: { free: 0, price: 35, most: 1, aimed: true },
  steal_points: { free: 0, price: 40, most: 1, aimed: true },
} as const;
export type Help = keyof typeof HELPS;
export const HELP_NAMES = Object.keys(HELPS) as Help[];
export type HelpCounts = Partial<Record<Help, number>>;
export const CUT_AMOUNTS = [100, 200, 300, 400, 500] as const;

export const UNDO_DEPTH = 5;
